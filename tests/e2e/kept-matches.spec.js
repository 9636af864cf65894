// No match, and no secret, is lost by an ordinary action.
import {
  cells,
  expect,
  fillStorage,
  group,
  leaveAndReturn,
  open,
  playRound,
  press,
  returnTo,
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

test("every unfinished match is kept until it is dismissed, which can be undone", async ({ page }) => {
  for (const name of "ABCDEFGHIJ") {
    await startMatch(page, name, "Ben");
    await playRound(page, "cat", "z");
    await press(page, "New match");
  }
  await expect(resumes(page)).toHaveCount(10);
  await page.getByRole("button", { name: /^Dismiss A / }).click();
  await leaveAndReturn(page);
  await expect(resumes(page)).toHaveCount(9);
  await press(page, "Undo");
  await expect(page.getByText("1 of 13 misses used")).toBeVisible();
});

test("a restart opens the match that was on the screen", async ({ page, context }) => {
  for (const guesses of ["z", "zy"]) {
    await startMatch(page, guesses, "Ben");
    await playRound(page, "cat", guesses);
    await press(page, "New match");
  }
  await page.getByRole("button", { name: /^Resume z / }).click();
  await expect(page.getByText("1 of 13 misses used")).toBeVisible();
  await returnTo(page);
  await page.close();
  await expect((await open(await context.newPage(), "/hangman")).getByText("1 of 13 misses used")).toBeVisible();
});

for (const room of [200, 260, 320]) {
  test(`with ${room} characters free, a round never ends otherwise than its record says`, async ({ page }) => {
    page.on("dialog", (dialog) => dialog.accept());
    await startMatch(page);
    await playRound(page, "cat", "ca");
    await expect(status(page)).toContainText("C, A, blank");
    await fillStorage(page, room);
    await page.keyboard.press("t");
    await page.getByRole("button", { name: "Next round" }).waitFor();
    const isRecorded = await page.evaluate(() => Object.keys(localStorage).some((key) => key.includes(":round:")));
    await page.reload();
    await expect(status(page)).toContainText(isRecorded ? "P2 wins 3 points" : /blank|P2 wins 3 points/);
  });
}

test("a name is one player, however its accents are typed", async ({ page }) => {
  for (const name of ["Zoe\u0308", "Zo\u00eb"]) {
    await startMatch(page, "Ana", name);
    await playRound(page, "cat");
    await press(page, "New match");
  }
  await open(page, "/hangman/scores");
  await expect.poll(async () => (await cells(page, "Leaderboard")).map((row) => row[1])).toEqual(["6", "0"]);
});
