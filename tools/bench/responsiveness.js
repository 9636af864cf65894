// A cold load, and the time from a key or tap to the next paint, on a slow phone.
import { command, playRound, press, startMatch, textbox } from "../../tests/e2e/scenes.js";
import { host } from "../host.js";
import { percentile, rounded } from "./statistics.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Browser} Browser */

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** @param {Browser} browser */
async function slowPhone(browser) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, devtools };
}

/** @param {Browser} browser */
export async function load(browser) {
  const site = await host("dist");
  const runs = [];
  for (let turn = 0; turn < 5; turn += 1) {
    const { page, devtools } = await slowPhone(browser);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.goto(site.url, { waitUntil: "commit" });
    runs.push(
      await page.evaluate(async () => {
        let shift = 0;
        const observer = new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.toJSON().value)));
        observer.observe({ type: "layout-shift", buffered: true });
        while (!document.querySelector("h1")) await new Promise(requestAnimationFrame);
        const usable = performance.now();
        await new Promise((resolve) => setTimeout(resolve, 300));
        return { usable, shift, painted: performance.getEntriesByName("first-contentful-paint")[0].startTime };
      }),
    );
    await page.close();
  }
  site.close();
  return [
    {
      "first paint ms": Math.round(percentile(runs.map((run) => run.painted), 0.5)),
      "usable ms": Math.round(percentile(runs.map((run) => run.usable), 0.5)),
      "layout shift": Math.max(...runs.map((run) => run.shift)),
    },
  ];
}

/**
 * @param {Page} page
 * @param {string} text
 */
const type = (page, text) => page.keyboard.type(text, { delay: 120 });

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function tap(page, ...names) {
  for (const name of names) {
    await page.getByRole("button", { name, exact: true }).tap();
    await page.waitForTimeout(120);
  }
}

/** @type {Record<string, [prepare: (page: Page) => Promise<unknown>, play: (page: Page) => Promise<unknown>]>} */
const PLAYS = {
  hangman: [
    (page) => startMatch(page).then(() => playRound(page, "uncharacteristic", "")),
    (page) => tap(page, ..."EZAQRXTJSK").then(() => type(page, "bncdhfi")),
  ],
  scramble: [(page) => textbox(page, "Your answer").focus(), async (page) => {
    await textbox(page, "Your answer").focus();
    await type(page, "answer\n");
    await tap(page, "Hint", "Hint", "Shuffle", "Quit", "Next word");
  }],
  nim: [(page) => command(page, "100"), (page) => tap(page, "Take 1", "Take 2", "Hint", "Undo").then(() => textbox(page, "Command").focus()).then(() => type(page, "1\n2\n"))],
  elevator: [(page) => press(page, "Floor 20"), (page) => tap(page, "Floor 35", "Floor 7", "Floor 62", "Floor 3").then(() => textbox(page, "Command").focus()).then(() => type(page, "s\n18\n"))],
  rle: [(page) => textbox(page, "Input").focus(), (page) => textbox(page, "Input").focus().then(() => type(page, "AAABBCDD")).then(() => tap(page, "⇄ Swap", "⇄ Swap"))],
  matrix: [(page) => textbox(page, "Matrix").focus(), (page) => textbox(page, "Row 2, column 2").fill("1").then(() => type(page, "2345\n678")).then(() => tap(page, "Feed back in"))],
};

/** Runs in the page: times each key and tap, from its event until the frame after it has been painted. */
function watchInput() {
  const times = /** @type {number[]} */ ([]);
  /** @param {Event} event */
  const time = (event) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - event.timeStamp);
      port2.postMessage(null);
    });
  for (const kind of ["keydown", "input", "click"]) addEventListener(kind, time, true);
  return times;
}

/** @param {Browser} browser */
export async function input(browser) {
  const site = await host("dist");
  const rows = [];
  for (const [program, [prepare, play]] of Object.entries(PLAYS)) {
    const { page } = await slowPhone(browser);
    await page.goto(`${site.url}#/${program}`, { waitUntil: "networkidle" });
    await prepare(page);
    const watched = await page.evaluateHandle(watchInput);
    for (let turn = 0; turn < 5; turn += 1) await play(page);
    const times = await watched.jsonValue();
    rows.push({ program, events: times.length, "median ms": rounded(percentile(times, 0.5)), "95th percentile ms": rounded(percentile(times, 0.95)) });
    await page.close();
  }
  site.close();
  return rows;
}
