// The time from a key or tap to the next paint on a slow phone, as a ratio to a bare page's.
import { textbox } from "../../tests/e2e/scenes.js";
import { hostBuilds } from "./builds.js";
import { slowPhone } from "./phone.js";
import { percentile, rounded } from "./statistics.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {{ ms: number, kind: string }} Timing */

const BARE = "a bare page";
/** The pages take turns, so that a slow spell of the machine falls on all alike. */
const VISITS = 2;
const PLAYS_PER_VISIT = 4;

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
    // A quicker second tap in one place would be half of a double tap.
    await page.waitForTimeout(250);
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

/**
 * Counts what `play` does as changes of screen.
 * @param {Page} page
 * @param {() => Promise<unknown>} play
 */
async function changeScreen(page, play) {
  await page.evaluate("window.isChangingScreen = true");
  await play();
  await page.evaluate("window.isChangingScreen = false");
}

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const PLAYS = {
  // The least that any page takes on this machine.
  async [BARE](page) {
    await typeInto(page, "Input", "AAABBCDD");
    await tap(page, "Button", "Button");
  },
  async hangman(page) {
    await changeScreen(page, () => tap(page, "Start match", "Use this length"));
    await type(page, "plant");
    await changeScreen(page, () => type(page, "\n").then(() => tap(page, "Start guessing")));
    await tap(page, ..."EZAQRT");
    await type(page, "slph");
    await changeScreen(page, () => type(page, "n").then(() => tap(page, "New match")));
  },
  async scramble(page) {
    await typeInto(page, "Your answer", "answer\n");
    await tap(page, "Hint", "Hint", "Shuffle");
    await changeScreen(page, () => tap(page, "Quit", "Next word"));
  },
  async nim(page) {
    await typeInto(page, "Command", "30");
    await changeScreen(page, () => type(page, "\n"));
    await type(page, "1\n2\n");
    await tap(page, "Take 1", "Take 2", "Hint", "Undo");
    await changeScreen(page, () => tap(page, "New game"));
  },
  async elevator(page) {
    await tap(page, "Floor 35", "Floor 7", "Floor 62", "Floor 3");
    await typeInto(page, "Command", "s\n18\n");
  },
  async "elevator/rush"(page) {
    await page.getByRole("button", { name: "Floor 2," }).focus();
    await type(page, "\n");
    await tap(page, "Floor 3, with someone for 1 waiting", "Undo", "Try again");
  },
  async rle(page) {
    await typeInto(page, "Input", "AAABBCDD");
    await tap(page, "Swap", "Swap");
  },
  async matrix(page) {
    await typeInto(page, "Row 2, column 2", "23\n45\n");
    await tap(page, "Turn it", "Turn it back");
  },
};

/**
 * Runs in the page: times each event of these kinds, until the frame after it has been painted.
 * @param {string[]} kinds
 */
export function watchInput(kinds) {
  const timings = /** @type {Timing[]} */ ([]);
  /** @param {Event} event */
  const time = (event) => {
    // Enter on a button or in a form also makes a click, which is not counted again.
    if (event instanceof PointerEvent && event.pointerType !== "touch") return;
    const isScreen = "isChangingScreen" in window && window.isChangingScreen;
    const kind = isScreen ? "screens" : event.type === "click" ? "taps" : "keys";
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => timings.push({ ms: performance.now() - event.timeStamp, kind });
      port2.postMessage(null);
    });
  };
  for (const kind of kinds) addEventListener(kind, time, true);
  return timings;
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {string} program
 */
async function visit(browser, url, program) {
  const { page } = await slowPhone(browser);
  if (program === BARE) await page.setContent("<textarea aria-label=Input></textarea><button>Button</button>");
  else await page.goto(`${url}#/${program}`, { waitUntil: "networkidle" });
  const watched = await page.evaluateHandle(watchInput, ["keydown", "click"]);
  for (let turn = 0; turn < PLAYS_PER_VISIT; turn += 1) await PLAYS[program](page);
  const timings = await watched.jsonValue();
  await page.close();
  return timings;
}

/**
 * @param {Timing[]} timings
 * @param {string} kind
 */
const timesOf = (timings, kind) => timings.filter((timing) => timing.kind === kind).map(({ ms }) => ms);

/** @param {Browser} browser */
export async function input(browser) {
  const sites = await hostBuilds("dist");
  const subjects = Object.keys(PLAYS).flatMap((program) =>
    sites
      .slice(0, program === BARE ? 1 : undefined)
      .map((site) => ({ program, site, timings: /** @type {Timing[]} */ ([]) })),
  );
  for (let turn = 0; turn < VISITS; turn += 1) {
    for (const { program, site, timings } of subjects) timings.push(...(await visit(browser, site.url, program)));
  }
  sites.forEach((site) => site.close());
  const rows = subjects.flatMap((subject) => ["keys", "taps", "screens"].map((kind) => ({ ...subject, kind })));
  return rows.flatMap(({ program, site, timings, kind }) => {
    const own = timesOf(timings, kind);
    const bare = timesOf(subjects[0].timings, kind === "keys" ? kind : "taps");
    if (own.length === 0) return [];
    return {
      program,
      build: site.build,
      kind,
      events: own.length,
      "median ms": rounded(percentile(own, 0.5)),
      "median × bare": rounded(percentile(own, 0.5) / percentile(bare, 0.5)),
      "95th ms": rounded(percentile(own, 0.95)),
      "95th × bare": rounded(percentile(own, 0.95) / percentile(bare, 0.95)),
    };
  });
}
