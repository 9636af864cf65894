// Weighs what the home page needs before it can be used, and fails when that outgrows the budget.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 317_000;
const NOT_NEEDED = /^(words|worker\.js|.*\.png)$/;

const files = readdirSync("dist").filter((name) => !NOT_NEEDED.test(name));
const sizes = files.map((name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length);
const total = sizes.reduce((sum, size) => sum + size, 0);

files.forEach((name, index) => console.log(String(sizes[index]).padStart(8), name));
console.log(String(total).padStart(8), `bytes gzipped, of a budget of ${BUDGET_BYTES}`);
if (total > BUDGET_BYTES) process.exit(1);
