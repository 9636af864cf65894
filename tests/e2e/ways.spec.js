// Each kind of visitor finds their first task, and nothing goes by accident.
import { download, expect, fillStorage, go, open, playAlone, guessWhole, press, status, test } from "./support.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const link = (page, name) => page.getByRole("link", { name, exact: true }).first();

test("a student and a teacher each reach a task in two taps, under one row of navigation", async ({ page }) => {
  for (const [door, way, sign] of [
    ["Learn", "Nim", "Download starter"],
    ["Teach", "Word lists", "Try an example"],
  ]) {
    await open(page, "/");
    await link(page, door).tap();
    await link(page, way).tap();
    await expect(page.getByRole("button", { name: sign })).toBeVisible();
    expect((await page.locator("header").boundingBox()).height).toBeLessThan(56);
  }
  await go(page, "/rle");
  await expect(page.getByRole("button", { name: "Copy", exact: true })).toBeInViewport({ ratio: 1 });
});

test("a double tap counts once where a click does not say how many there were", async ({ page }) => {
  await open(page, "/scramble?from=daily");
  await page.getByRole("button", { name: "Next word" }).evaluate((button) => {
    for (let tap = 0; tap < 2; tap += 1) {
      button.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
      button.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
    }
  });
  await expect(page.getByText("Word 2 of 5")).toBeVisible();
});

test("quitting a streak alone can be undone", async ({ page }) => {
  await guessWhole(page, await playAlone(await open(page, "/hangman")));
  for (const name of ["Next word", "Quit", "Undo"]) await press(page, name);
  await expect(page.locator(".figures dd")).toHaveText(["1", "1"]);
});

test("a link to a step or to schedules shows them, in a tab that is open already", async ({ page }) => {
  await go(await open(page, "/"), "/nim?step=3");
  await expect(page.getByRole("button", { name: "Next step" })).toBeInViewport();
  await go(page, "/elevator?start=50&calls=82,17");
  await expect(page.getByRole("table", { name: "Schedules" })).toBeInViewport();
});

test("a backup says if another tab has work that it could not save", async ({ page, context }) => {
  await fillStorage(await open(page, "/hangman"));
  await press(page, "Start match");
  await page.getByText("cannot save").waitFor();
  const other = await open(await context.newPage(), "/data");
  await download(other, "Back up everything");
  await expect(status(other)).toContainText("Another tab has work");
});
