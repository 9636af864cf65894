// All that a first visit fetches, the service worker's files included, and whether changing program asks for code.
import { hostBuilds } from "./builds.js";
import { rounded } from "./statistics.js";

/** @typedef {{ path: string, bytes: number }} Sent */

const isCode = (/** @type {string} */ path) => /\.(js|wasm)\b/.test(path);
const kilobytes = (/** @type {Sent[]} */ files) => rounded(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);

/** @param {import("@playwright/test").Browser} browser */
export async function visit(browser) {
  const rows = [];
  for (const site of await hostBuilds("dist")) {
    const page = await browser.newPage();
    await page.goto(`${site.url}#/nim`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const sent = [...site.sent];

    /** @type {string[]} */
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.evaluate(() => (location.hash = "/elevator"));
    await page.getByRole("button", { name: "Fire alarm" }).waitFor();
    await page.close();
    site.close();
    rows.push({
      build: site.build,
      files: sent.length,
      "first visit KB": kilobytes(sent),
      "WebAssembly KB": kilobytes(sent.filter(({ path }) => path.endsWith(".wasm"))),
      "index.html KB": kilobytes(sent.slice(0, 1)),
      "requests for code, Nim to elevator": asked.filter(isCode).length,
    });
  }
  return rows;
}
