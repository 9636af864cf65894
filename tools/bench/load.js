// The cold load of the home page and of each program, on a slow phone.
import { hostBuilds } from "./builds.js";
import { slowPhone } from "./phone.js";
import { percentile } from "./statistics.js";

/** @typedef {import("@playwright/test").Browser} Browser */

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const ROUTES = ["", "hangman", "scramble", "nim", "elevator", "rle", "matrix"];
/** @type {Record<string, string>} What shows that a page is usable, where that is not its heading. */
const SIGNS = { "": "h1", scramble: ".tile" };
const LOADS = 5;

/**
 * Runs in the page.
 * @param {string} selector What appears once the page is usable.
 */
async function watchLoad(selector) {
  let shift = 0;
  const observer = new PerformanceObserver((list) =>
    list.getEntries().forEach((entry) => (shift += entry.toJSON().value)),
  );
  observer.observe({ type: "layout-shift", buffered: true });
  while (!document.querySelector(selector)?.checkVisibility()) await new Promise(requestAnimationFrame);
  const drawn = performance.now();
  // The program may still be on its way, and could move the page when it comes.
  while (!document.querySelector("button.theme")) await new Promise((resolve) => setTimeout(resolve, 100));
  await new Promise((resolve) => setTimeout(resolve, 500));
  const painted = performance.getEntriesByName("first-contentful-paint")[0].startTime;
  return { painted, usable: Math.max(drawn, painted), shift };
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {string} route
 */
async function coldLoad(browser, url, route) {
  const { page, devtools } = await slowPhone(browser);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.goto(`${url}#/${route}`, { waitUntil: "commit" });
  const times = await page.evaluate(watchLoad, SIGNS[route] ?? "main:not(:has(.loading)) .page h1");
  await page.close();
  return times;
}

/** @param {Browser} browser */
export async function load(browser) {
  const [sites, rows] = [await hostBuilds("dist"), /** @type {object[]} */ ([])];
  for (const route of ROUTES) {
    for (const { build, url } of sites) {
      const runs = [];
      for (let turn = 0; turn < LOADS; turn += 1) runs.push(await coldLoad(browser, url, route));
      const [painted, usable] = [runs.map((run) => run.painted), runs.map((run) => run.usable)];
      rows.push({
        page: `#/${route}`,
        build,
        "first paint ms": Math.round(percentile(painted, 0.5)),
        "usable ms": Math.round(percentile(usable, 0.5)),
        "layout shift": Number(Math.max(...runs.map((run) => run.shift)).toFixed(3)),
      });
    }
  }
  sites.forEach((site) => site.close());
  return rows;
}
