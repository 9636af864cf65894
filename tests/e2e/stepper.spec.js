import { cells, clipboard, expect, open, press, scrambleAnswer, stage, test } from "./support.js";

const currentLine = (page) => page.getByRole("list", { name: "Pseudocode" }).locator('[aria-current="step"]');

/** For each scene, the variable that holds the answer at the last step, and that answer as the page shows it. */
const ENDINGS = {
  rle: ["output", "A5B7C2B3A2B2C5S1"],
  matrix: ["result", "77 44 11 / 88 55 22 / 99 66 33"],
  "nim-over": ["winner", "Computer"],
  elevator: ["floor", "42"],
  "hangman-round-over": ["pattern", "RHYTHM"],
  "scramble-ended": ["points", "0"],
};

for (const [scene, [variable, value]] of Object.entries(ENDINGS)) {
  test(`${scene}: steps from the start to the page's answer`, async ({ page }) => {
    await stage(page, scene);
    await press(page, "How it works");
    await expect(page.getByRole("figure", { name: "Flowchart" }).locator(".current")).toContainText("Start");
    await expect(page.getByText("worked example")).toHaveCount(0);
    await press(page, "Next step");
    await expect(currentLine(page)).not.toContainText("Start");
    await press(page, "Previous step");
    await expect(currentLine(page)).toContainText("Start");
    await page.getByRole("slider").press("End");
    expect((await cells(page, "Variables")).find((row) => row[0] === variable)[1]).toBe(value);
  });
}

test("a live word is never traced", async ({ page }) => {
  const word = await scrambleAnswer(await open(page, "/scramble"));
  await page.evaluate((word) => {
    const stored = localStorage["chalkbox:scramble"];
    localStorage["chalkbox:scramble"] = stored.replaceAll(`"${word}"`, `"${"zqxjvkwy".slice(0, word.length)}"`);
  }, word);
  await page.reload();
  await press(page, "How it works");
  await press(page, "Copy whole trace");
  await expect(page.getByText("worked example")).toBeVisible();
  expect(await clipboard(page)).toContain("FECOEF");
  expect(`${await clipboard(page)}${await page.content()}`.toLowerCase()).not.toContain("zqx");
});

test("it plays and pauses, and a long trace is cut with a note", async ({ page }) => {
  await open(page, `/rle?text=${"AB".repeat(900)}`);
  await press(page, "How it works");
  await expect(page.getByText("stops at 5,000 steps")).toBeVisible();
  await press(page, "Play");
  await expect.poll(async () => Number(await page.getByRole("slider").inputValue())).toBeGreaterThan(2);
  await press(page, "Pause");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("a link to a step of LOOK gives the focus to the steps, not to the schedules", async ({ page }) => {
  await open(page, "/elevator?start=3&calls=5,1,4&step=16");
  await expect(page.getByRole("button", { name: "Next step" })).toBeFocused();
});
