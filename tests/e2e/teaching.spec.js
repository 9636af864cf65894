// A teacher shows the code, presents, and shares a step.
import { readFileSync } from "node:fs";
import { host } from "../../tools/host.js";
import { releaseWithoutCode } from "./releases.js";
import { alert, cells, clipboard, command, download, expect, go, open, press, test, transcript } from "./support.js";

const list = (page, name) => page.getByRole("list", { name, exact: true });
const marked = (page, name) => list(page, name).locator('[aria-current="step"]');
const choose = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const box = (page) => page.getByRole("figure", { name: "Flowchart" }).locator(".current");
const counter = (page) => page.getByText(/^Step \d+ of \d+/);
const PROGRAMS = ["hangman", "scramble", "nim", "elevator", "rle", "matrix"];

test("the code is fetched when it is needed, follows the step, and keeps its language", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=programs\/)[\w.]+/) ?? [])));
  await press(await open(page, "/rle"), "How it works");
  await press(page, "Next step");
  await expect(marked(page, "Code").last()).toHaveText(/int count = 1;$/);
  await choose(page, "Language", "Python");
  await expect(marked(page, "Code").first()).toHaveText("position = 0");
  expect(fetched).toEqual(["Rle.java", "rle.py"]);
  const shown = (await list(page, "Code").getByRole("listitem").allTextContents()).join("\n");
  expect(String(await download(page, "Download program"))).toBe(`${shown}\n`);
  expect(shown.split("\n")).toHaveLength(readFileSync("assets/programs/rle.py", "utf8").trimEnd().split("\n").length);

  await go(page, "/rle?text=A2&mode=decode&step=5");
  await page.reload();
  await expect(marked(page, "Code")).toHaveText("output += character");
});

test("code that cannot be fetched is said to be so, and Retry fetches it", async ({ page, faults }) => {
  await page.route("**/Nim.java*", (route) => route.fulfill({ body: "<p>Sign in" }), { times: 2 });
  await open(page, "/nim?step=1");
  await expect(alert(page)).toContainText("Nim.java could not be loaded");
  await press(page, "Retry");
  await expect(marked(page, "Code")).toContainText("last stone loses");
  faults.length = 0;
});

test("a link or a build leaves the code out", async ({ page, context }) => {
  const expectNoCode = async (page) => {
    await expect(marked(page, "Pseudocode")).toHaveCount(1);
    await expect(page.getByText(/^(Language|Download program|Fetching)/)).toHaveCount(0);
  };
  await open(page, "/rle?step=3");
  await page.getByRole("checkbox", { name: "Leave the code out" }).check();
  await press(page, "Copy link to this step");
  const student = await context.newPage();
  await student.goto(await clipboard(page));
  await expectNoCode(student);
  await go(student, "/nim?step=1");
  await expect(student.locator("h1")).toHaveText("Nim");
  await expectNoCode(student);

  const site = await host(releaseWithoutCode());
  await page.goto(`${site.url}#/nim?step=1&code=on`);
  await expectNoCode(page);
  expect((await page.request.get(`${site.url}programs/nim.py`)).status()).toBe(404);
  site.close();
});

for (const [route, lines] of [
  ["/nim", ["x", "4", "2", "1", "y", "7", "1"]],
  ["/elevator", ["s", "4", "s", "2", "f"]],
]) {
  test(`${route}: a move keeps the reader's place, and a link opens at it`, async ({ page, browser }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await command(await open(page, route), ...lines.slice(0, -1));
    await press(page, "How it works");
    await expect(counter(page)).toBeVisible();
    await page.keyboard.press("End");
    const [, place] = (await counter(page).textContent()).split(" ");
    await command(page, lines.at(-1));
    await expect(counter(page)).toHaveText(new RegExp(`^Step ${place} of (?!${place})`));
    await expect(page.locator(".trace [aria-current] td").first()).toHaveText(place);

    await press(page, "Copy link to this step");
    const other = await browser.newPage({ serviceWorkers: "block" });
    await other.goto(await clipboard(page));
    await expect(counter(other)).toHaveText(await counter(page).textContent());
    expect(await cells(other, "Variables")).toEqual(await cells(page, "Variables"));
    await other.close();
  });
}

test("a ride that a link has replaced comes back", async ({ page }) => {
  await command(await open(page, "/elevator"), "s", "2");
  await expect(transcript(page)).toContainText("..2..Ding!");
  await go(page, "/elevator?ride=s,4");
  await expect(transcript(page)).toContainText("..4..Ding!");
  await page.reload();
  await press(page, "Undo");
  await expect(transcript(page)).toContainText("..2..Ding!");
});

test("a link to a step outlives a reload, and leaves the reader's ride alone", async ({ page }) => {
  await command(await open(page, "/elevator"), "s", "2");
  await expect(transcript(page)).toContainText("..2..Ding!");
  await go(page, "/elevator?ride=s,4&step=999");
  await page.reload();
  await expect(alert(page)).toContainText("step 999");
  expect(await cells(page, "Variables")).toContainEqual(["floor", "4", ""]);
  await expect(transcript(page)).not.toContainText("..4");
  await press(page, "Show my own steps");
  await page.getByRole("slider").press("End");
  expect(await cells(page, "Variables")).toContainEqual(["floor", "2", ""]);
});

test("in a presentation, Space goes on after Predict is switched on", async ({ page }) => {
  await press(await open(page, "/rle?text=AAB&step=1"), "Present");
  await page.getByRole("switch", { name: "Predict" }).check();
  await page.keyboard.press(" ");
  await expect(counter(page)).toContainText("Step 2 of");
  await expect(page.getByRole("switch", { name: "Predict" })).toBeChecked();
});

test("only a ride that queued floors has LOOK's chart, and a square can be turned in place", async ({ page }) => {
  await expect(box(await open(page, "/elevator?ride=s,5&step=7"))).toHaveText("goTo(target)");
  await expect(page.getByRole("combobox", { name: "Chart" })).toHaveCount(0);
  await go(page, "/elevator?ride=*5,~2,*3,~99&step=1");
  await choose(page, "Chart", "LOOK: several calls");
  await expect(list(page, "Pseudocode")).toContainText("no call lies ahead");

  await go(page, "/elevator?step=1");
  await page.getByText("Compare schedules").click();
  await page.getByLabel("Top floor").fill("199");
  await page.getByLabel("Calls").fill("150");
  await choose(page, "Chart", "LOOK: several calls");
  await page.getByRole("slider").press("End");
  expect(await cells(page, "Variables")).toContainEqual(["floor", "150", ""]);

  await go(page, "/matrix?text=1%202%0A3%204&step=1");
  await choose(page, "Chart", "Clockwise in place: four cells at a time");
  await page.getByRole("slider").press("End");
  expect(await cells(page, "Variables")).toContainEqual(["m", "3 1 / 4 2", ""]);
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  for (const program of PROGRAMS) {
    test(`${program}: a clicker goes through it, with the current box and line always in view`, async ({ page }) => {
      await press(await open(page, `/${program}?step=1`), "Present");
      await expect(marked(page, "Code").first()).toBeVisible();
      const count = Number((await counter(page).textContent()).match(/of (\d+)/)[1]);
      for (let step = 1; step <= Math.min(count, 45); step += 1) {
        await expect(counter(page)).toContainText(`Step ${step} of`);
        for (const part of [box(page), marked(page, "Code").first(), page.getByRole("table", { name: "Variables" })]) {
          await expect(part).toBeInViewport({ ratio: 0.98 });
        }
        await page.keyboard.press(["PageDown", "ArrowRight", " ", "ArrowDown"][step % 4]);
      }
      for (const [key, step] of [
        ["End", count],
        ["PageUp", count - 1],
        ["ArrowLeft", count - 2],
        ["Home", 1],
      ]) {
        await page.keyboard.press(key);
        await expect(counter(page)).toContainText(`Step ${step} of`);
      }
      expect(await list(page, "Code").evaluate((list) => parseFloat(getComputedStyle(list).fontSize))).toBeGreaterThan(
        20,
      );
      await page.keyboard.press("Escape");
      await expect(page.getByRole("button", { name: "Present" })).toBeFocused();
    });
  }
});

test("Predict holds each decision back until it is answered, and keeps count", async ({ page }) => {
  await (await open(page, "/rle?text=AAB&step=2")).getByRole("switch", { name: "Predict" }).check();
  await press(page, "Next step");
  await expect(page.getByText("Predict: characters remain?")).toBeVisible();
  await expect(page.getByText("There is more to read")).toHaveCount(0);
  await press(page, "Yes");
  await expect(page.getByRole("button", { name: "Next step" })).toBeFocused();
  for (const key of ["Enter", "Enter", "n"]) await page.keyboard.press(key);
  await expect(page.getByText("✗ The answer is yes.")).toBeVisible();
  await expect(page.getByText("1 of 2 right")).toBeVisible();
});

test("the flowchart downloads as an SVG whose text fits its boxes, and as a PNG", async ({ page, context }) => {
  const viewer = await context.newPage();
  for (const route of [
    ...PROGRAMS.map((program) => `${program}?`),
    "matrix?op=half&",
    "matrix?chart=rings&",
    "elevator?calls=3&",
  ]) {
    await page.goto("about:blank");
    await viewer.setContent(String(await download(await open(page, `/${route}step=1`), "Download flowchart")));
    const fits = await viewer.locator("path[fill^='#']").evaluateAll((boxes) =>
      boxes.map((box) => {
        const { x, y, width, height } = box.nextElementSibling.getBBox();
        return [x, x + width].every((x) => box.isPointInFill({ x, y: y + height / 2 }));
      }),
    );
    expect([fits.length > 6, fits.includes(false)], route).toEqual([true, false]);
  }
  const [png, width] = [await download(page, "Download as PNG"), await viewer.locator("svg").getAttribute("width")];
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 3 * width]);
});

test("code that never arrives is given up, and can be asked for again", async ({ page }) => {
  await page.clock.install();
  let isStalled = true;
  await page.route("**/*.java*", (route) => isStalled || route.continue());
  await open(page, "/rle?text=AAB&step=2");
  await expect(page.getByText(/^Fetching .*java/)).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  isStalled = false;
  await press(page, "Retry");
  await expect(page.getByRole("list", { name: "Code", exact: true })).toBeVisible();
});
