import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { host } from "../../tools/host.js";
import { press, scenes, textbox } from "./scenes.js";

export { expect };
export * from "./scenes.js";

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await host("dist");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** Every test fails on a panic, a console error or a request to another origin, unless it takes them out of here. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on(
        "request",
        (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits for the program, which draws the theme's button. */
export const started = (page) => page.locator("button.theme").waitFor({ state: "attached" });

export async function open(page, route) {
  await page.goto(`#${route}`);
  await started(page);
  return page;
}

export async function stage(page, name) {
  const [route, play] = scenes[name];
  await open(page, route);
  await play?.(page);
}

/** Keeps the requests that match a pattern waiting, until the function that it returns is called. */
export async function hold(page, pattern) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => held.then(() => route.continue()));
  return release;
}

export const status = (page) => page.getByRole("status");
export const alert = (page) => page.getByRole("alert");
export const group = (page, name) => page.getByRole("group", { name, exact: true });
export const transcript = (page) => page.getByRole("log", { name: "Transcript" });
export const rows = (page, name) => page.getByRole("table", { name, exact: true }).locator("tbody tr");
export const cells = (page, name) =>
  rows(page, name).evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function answer(page, text, field = "Your answer") {
  await textbox(page, field).fill(text);
  await page.keyboard.press("Enter");
}

export function upload(page, label, name, contents) {
  return page
    .getByLabel(label, { exact: true })
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await file.path());
}

/** The scramble's answer, which only storage knows. */
export async function scrambleAnswer(page) {
  await group(page, "Scrambled word").waitFor();
  return page.evaluate(() => {
    const run = Object.keys(localStorage).find((key) => key.startsWith("chalkbox:run:scramble:"));
    if (location.hash.includes("?")) return JSON.parse(localStorage[run]).data.hand.play.scramble.entry.word;
    return JSON.parse(localStorage["chalkbox:scramble"]).data.puzzles[0].entry.word;
  });
}

/** Finds a day's five words. It takes a hint first, as only then are they stored. */
export async function solveDay(page) {
  await press(page, "Hint");
  const words = await page.evaluate(() => {
    const key = `chalkbox:daily:${Math.floor(Date.now() / 86_400_000)}`;
    return JSON.parse(localStorage[key]).data.puzzles.map((puzzle) => puzzle.entry.word);
  });
  for (const word of words) {
    await answer(page, word);
    if (word !== words.at(-1)) await press(page, "Next word");
  }
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Fills localStorage, but for `room` characters. */
export function fillStorage(page, room = 0) {
  return page.evaluate((room) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("other-site", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too large, so a smaller piece is tried.
      }
    }
    localStorage.setItem("other-site", filler.slice(room));
  }, room);
}

/** Moves to another page of the site, as a link does. */
export const go = (page, route) => page.evaluate((route) => (location.hash = route), route);

/** Does what the browser does when the user comes back to a tab. */
export const returnTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Leaves the page, comes back, and reloads it, which whatever is kept must outlive. */
export async function leaveAndReturn(page) {
  await page.getByRole("link", { name: "Chalkbox", exact: true }).click();
  await page.goBack();
  await page.reload();
}
