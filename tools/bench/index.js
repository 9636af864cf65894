// Runs the benchmarks named as arguments, or all of them.
import { chromium } from "@playwright/test";
import { launchOptions } from "../host.js";
import { input } from "./input.js";
import { kernels } from "./kernels.js";
import { load } from "./load.js";
import { lists } from "./lists.js";
import { readers } from "./readers.js";
import { rebuild } from "./rebuild.js";
import { records } from "./records.js";
import { start } from "./start.js";
import { visit } from "./visit.js";

const chosen = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);
console.log(`\nChromium ${browser.version()}`);
for (const [name, run] of Object.entries({ kernels, readers, lists, records, visit, start, load, input, rebuild })) {
  if (chosen.length === 0 || chosen.includes(name)) console.table(await run(browser));
}
await browser.close();
