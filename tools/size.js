// Weighs what each page needs before it can be used, and fails when one outgrows its budget.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/**
 * In KB, about a tenth above what each download reaches with the shell. None may pass 260 for a page with words,
 * or 200 for any other page but the test cases, which have something of all six programs.
 * @type {Record<string, number>}
 */
const BUDGETS = {
  home: 14,
  hangman: 260,
  records: 203,
  scramble: 229,
  practice: 260,
  send: 120,
  qr: 98,
  words: 260,
  nim: 186,
  elevator: 176,
  ladder: 150,
  rush: 150,
  rle: 200,
  matrix: 200,
  stepper: 260,
  handout: 166,
  checker: 156,
  cases: 215,
  picture: 167,
  drill: 188,
  archive: 108,
};

/** @param {string[]} files */
const weigh = (...files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0) / 1000;

const shell = weigh("index.html", "icon.svg", "manifest.webmanifest");
const folder = `pages/${readdirSync("dist/pages")[0]}`;
const names = readdirSync(`dist/${folder}`).flatMap((file) => file.match(/(.*)\.js$/)?.[1] ?? []);
const rows = ["home", ...names].map((page) => {
  const own = page === "home" ? 0 : weigh(...[".js", "_bg.wasm", ".css"].map((ending) => `${folder}/${page}${ending}`));
  return { page, "gzipped KB": Number((shell + own).toFixed(1)), budget: BUDGETS[page] ?? 0 };
});

console.table(rows);
const over = rows.filter((row) => row["gzipped KB"] > row.budget).map((row) => row.page);
if (over.length > 0) {
  console.error(`Over budget, or with none, in tools/size.js: ${over.join(", ")}`);
  process.exit(1);
}
