// A cold load, and the time from a key or tap to the next paint, on a slow phone.
import { textbox } from "../../tests/e2e/scenes.js";
import { host } from "../host.js";
import { percentile, rounded } from "./statistics.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Browser} Browser */

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** @param {Browser} browser */
async function slowPhone(browser) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    serviceWorkers: "block",
  });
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
        const observer = new PerformanceObserver((list) =>
          list.getEntries().forEach((entry) => (shift += entry.toJSON().value)),
        );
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
  const [painted, usable] = [runs.map((run) => run.painted), runs.map((run) => run.usable)];
  return [
    {
      "first paint ms": Math.round(percentile(painted, 0.5)),
      "usable ms": Math.round(percentile(usable, 0.5)),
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
    // The button is found beforehand, so that the search does not compete with the page for the slowed processor.
    const button = page.getByRole("button", { name, exact: true });
    await button.scrollIntoViewIfNeeded();
    const box = await button.boundingBox();
    if (!box) throw new Error(`${name} is not visible.`);
    await page.waitForTimeout(120);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(120);
  }
}

/**
 * @param {Page} page
 * @param {string} field
 * @param {string} text
 */
async function typeInto(page, field, text) {
  await textbox(page, field).focus();
  await page.waitForTimeout(120);
  await type(page, text);
}

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const PLAYS = {
  // The least that any page takes on this machine.
  async "a bare page"(page) {
    await typeInto(page, "Input", "AAABBCDD");
    await tap(page, "Button", "Button");
  },
  async hangman(page) {
    await tap(page, "New match", "Start match", "8 letters");
    await type(page, "elephant\n");
    await tap(page, "Start guessing", ..."EZAQRT");
    await type(page, "slphn");
  },
  async scramble(page) {
    await typeInto(page, "Your answer", "answer\n");
    await tap(page, "Hint", "Hint", "Shuffle", "Quit", "Next word");
  },
  async nim(page) {
    await typeInto(page, "Command", "30\n1\n2\n");
    await tap(page, "Take 1", "Take 2", "Hint", "Undo", "New game");
  },
  async elevator(page) {
    await tap(page, "Floor 35", "Floor 7", "Floor 62", "Floor 3");
    await typeInto(page, "Command", "s\n18\n");
  },
  async rle(page) {
    await typeInto(page, "Input", "AAABBCDD");
    await tap(page, "⇄ Swap", "⇄ Swap");
  },
  async matrix(page) {
    await typeInto(page, "Row 2, column 2", "23\n45\n");
    await tap(page, "Feed back in");
  },
};

/** Runs in the page: times each key and tap, from its event until the frame after it has been painted. */
function watchInput() {
  const timings = /** @type {{ ms: number, isTap: boolean }[]} */ ([]);
  /** @param {Event} event */
  const time = (event) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      const isTap = event instanceof PointerEvent && event.pointerType === "touch";
      port1.onmessage = () => timings.push({ ms: performance.now() - event.timeStamp, isTap });
      port2.postMessage(null);
    });
  for (const kind of ["keydown", "input", "click"]) addEventListener(kind, time, true);
  return timings;
}

/** @param {Browser} browser */
export async function input(browser) {
  const site = await host("dist");
  const rows = [];
  for (const [program, play] of Object.entries(PLAYS)) {
    const { page } = await slowPhone(browser);
    if (program === "a bare page")
      await page.setContent("<textarea aria-label=Input></textarea><button>Button</button>");
    else await page.goto(`${site.url}#/${program}`, { waitUntil: "networkidle" });
    const watched = await page.evaluateHandle(watchInput);
    for (let turn = 0; turn < 5; turn += 1) await play(page);
    const timings = await watched.jsonValue();
    const [times, keys, taps] = [
      timings,
      timings.filter(({ isTap }) => !isTap),
      timings.filter(({ isTap }) => isTap),
    ].map((some) => some.map(({ ms }) => ms));
    rows.push({
      program,
      events: times.length,
      "median ms": rounded(percentile(times, 0.5)),
      "95th percentile ms": rounded(percentile(times, 0.95)),
      "keys alone": rounded(percentile(keys, 0.95)),
      "taps alone": rounded(percentile(taps, 0.95)),
    });
    await page.close();
  }
  site.close();
  return rows;
}
