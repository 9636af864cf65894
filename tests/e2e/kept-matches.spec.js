// No match, and no secret, is lost by an ordinary action.
import {
  cells,
  expect,
  group,
  leaveAndReturn,
  open,
  playRound,
  press,
  rows,
  startMatch,
  status,
  test,
  textbox,
  typeSecret,
} from "./support.js";

const resumes = (page) => page.getByRole("button", { name: /^Resume/ });

test.beforeEach(({ page }) => open(page, "/hangman"));

test("a peek ends with any release, blur or change of screen", async ({ page }) => {
  await startMatch(page);
  await typeSecret(page, "qzxv");
  for (const end of [
    () => page.keyboard.press("Enter"),
    () => page.keyboard.press("Backspace"),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
  ]) {
    await page.getByRole("button", { name: "Hold to peek" }).hover();
    await page.mouse.down();
    await expect(group(page, "Secret word")).toContainText("QZX");
    await group(page, "Secret word").focus();
    await end();
    await expect(group(page, "Secret word")).toHaveText(/^\*+$/);
    await page.mouse.move(0, 0);
    await page.mouse.up();
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("no button takes the place of a key when a round ends", async ({ page }) => {
    await startMatch(page);
    await playRound(page, "ox", "abcdefghijkm");
    const keys = group(page, "Letters").getByRole("button");
    await keys.nth(11).scrollIntoViewIfNeeded();
    const centres = await keys.evaluateAll((keys) =>
      keys.map((key) => key.getBoundingClientRect()).map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
    );
    await page.touchscreen.tap(...centres[11]);
    await page.getByRole("button", { name: "End match" }).waitFor();
    const controlsAt = (centres) => centres.map(([x, y]) => document.elementFromPoint(x, y)?.closest("button, a"));
    expect((await page.evaluate(controlsAt, centres)).filter(Boolean)).toEqual([]);
  });
});

test("a match can be ended before the next word is set, and played on after its end", async ({ page }) => {
  await startMatch(page);
  await playRound(page, "cat");
  await press(page, "Next round");
  await press(page, "End match");
  await expect(status(page)).toContainText("wins the match");
  await leaveAndReturn(page);
  await press(page, "Play on");
  await press(page, "Next round");
  await playRound(page, "dog");
  await expect(rows(page, "Rounds")).toHaveCount(2);
});

test("the computer plays whoever the form shows, and the form outlives the page", async ({ page }) => {
  await textbox(page, "Player 1").fill("Ana");
  await leaveAndReturn(page);
  await press(page, "Play the computer");
  await expect(status(page)).toContainText("Ana");
  await press(page, "New match");
  await textbox(page, "Player 1").fill("");
  await press(page, "Play the computer");
  await expect(status(page)).toContainText("P1");
});

test("an unfinished match can be dismissed, and brought back", async ({ page }) => {
  for (const name of "AB") {
    await startMatch(page, name, "Ben");
    await playRound(page, "cat", "z");
    await press(page, "New match");
  }
  await expect(resumes(page)).toHaveCount(2);
  await page.getByRole("button", { name: /^Dismiss A / }).click();
  await leaveAndReturn(page);
  await expect(resumes(page)).toHaveCount(1);
  await press(page, "Undo");
  await expect(page.getByText("1 of 13 misses used")).toBeVisible();
});

test("a name is one player, however its accents are typed", async ({ page }) => {
  for (const name of ["Zoe\u0308", "Zo\u00eb"]) {
    await startMatch(page, "Ana", name);
    await playRound(page, "cat");
    await press(page, "New match");
  }
  await open(page, "/hangman/scores");
  await expect.poll(async () => (await cells(page, "Leaderboard")).map((row) => row[1])).toEqual(["6", "0"]);
});
