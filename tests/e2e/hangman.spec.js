import {
  alert,
  askLength,
  cells,
  expect,
  group,
  guessWhole,
  open,
  playRound,
  press,
  stage,
  startMatch,
  status,
  test,
  textbox,
  typeSecret,
} from "./support.js";

test.beforeEach(({ page }) => open(page, "/hangman"));

test("the example match, whose scores survive a reload", async ({ page }) => {
  await startMatch(page);
  await typeSecret(page, "COMPOSITION");
  await expect(group(page, "Secret word")).toHaveText("***********");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Start guessing" }).waitFor();
  await page.keyboard.press("Enter");
  await press(page, "Start guessing");
  await page.keyboard.type("COMPSIT");
  expect(await page.content()).not.toMatch(/composition/i);
  await group(page, "Letters").getByRole("button", { name: "N" }).click();
  await expect(status(page)).toContainText("The word was COMPOSITION. P2 wins 11 points.");
  await expect(page.getByText(/Sharp computer would have had \d+ miss/)).toBeVisible();

  await press(page, "Next round");
  await playRound(page, "ox", "abcdefghijklm");
  await expect(page.getByText("YOU WILL BE HANG")).toBeVisible();
  await press(page, "End match");
  await expect(status(page)).toContainText("P2 wins the match with 13 points");
  expect(await cells(page, "Totals")).toEqual([
    ["P1", "0"],
    ["P2", "13"],
  ]);

  await open(page, "/hangman/scores");
  await page.reload();
  await expect
    .poll(async () => (await cells(page, "Leaderboard"))[0])
    .toEqual(["P2", "13", "1", "1", "2", "2", "100%", "100%", "COMPOSITION", "2"]);
});

test("Enter in the options starts the match with them", async ({ page }) => {
  await page.getByText("Options", { exact: true }).click();
  await textbox(page, "Phrase").fill("uh oh");
  await page.keyboard.press("Enter");
  await expect(page.getByText("0 of 4 misses used")).toBeVisible();
});

test("awkward keys", async ({ page }) => {
  await startMatch(page, "Ana", "Ben");
  await page.getByRole("spinbutton", { name: "Word length" }).fill("4");
  await page.keyboard.press("Enter");
  await page.keyboard.type("caf-");
  await expect(alert(page)).toContainText("letters only");
  await group(page, "Secret word").dispatchEvent("keydown", { key: "é", bubbles: true });
  await page.keyboard.type("s");
  await press(page, "Confirm");
  await expect(alert(page)).toContainText("exactly 4 letters, but has 5");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Start guessing" }).dblclick();
  await page.locator(".drawing").click();
  for (const key of ["Z", "z", "Z", "Shift", "Control+b", "Meta+b", "e"]) await page.keyboard.press(key);
  await expect(page.getByText("1 of 13 misses used")).toBeVisible();
  await expect(status(page)).toContainText("blank, blank, blank, É");
});

test("an unknown secret is warned of, unseen, and can be peeked at and used anyway", async ({ page }) => {
  await startMatch(page);
  await typeSecret(page, "qzxv");
  await page.keyboard.press("Enter");
  await expect(alert(page)).toContainText("not in the word list");
  expect(await page.content()).not.toMatch(/qzxv/i);
  await page.getByRole("button", { name: "Hold to peek" }).hover();
  await page.mouse.down();
  await expect(group(page, "Secret word")).toHaveText("QZXV");
  await page.mouse.up();
  await expect(group(page, "Secret word")).toHaveText("****");
  await press(page, "Use it anyway");
  await expect(page.getByRole("button", { name: "Start guessing" })).toBeVisible();
});

test("a reload resumes at the same guess, and a rematch keeps the players", async ({ page }) => {
  await page.getByText("Options", { exact: true }).click();
  await page.getByRole("radio", { name: "6" }).check();
  await page.getByRole("radio", { name: "Snowman" }).check();
  await startMatch(page, "Ana", "Ben", "Cy");
  await playRound(page, "apple", "pz");
  await textbox(page, "Guess the whole word").fill("angle");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.getByText("2 of 6 misses used")).toBeVisible();
  await page.keyboard.type("bcd");
  await expect(page.locator(".drawing .undrawn")).not.toHaveCount(0);
  await page.keyboard.type("f");
  await expect(page.locator('.drawing [style="--drawn:100"]')).toHaveCount(13);
  await press(page, "End match");
  await expect(page.getByText("turns were uneven")).toBeVisible();
  await press(page, "Rematch");
  await expect(status(page)).toContainText("Round 1. Ben, how many letters should Ana’s word have?");
});

test("the computer sets a word with a hint, then guesses one", async ({ page }) => {
  await page.getByText("Options", { exact: true }).click();
  await page.getByRole("radio", { name: "Sharp" }).check();
  await press(page, "Play the computer");
  await expect(page.getByRole("spinbutton", { name: "Word length" })).not.toHaveAttribute("max", "30");
  await askLength(page, 29);
  await expect(alert(page)).toContainText("no word of 29 letters");
  await askLength(page, 5);
  await press(page, "Hint");
  await expect(page.locator(".definition")).not.toBeEmpty();
  await page.keyboard.type("abcdefghijklmnopqrstuvwxyz");
  await press(page, "Next round");
  const length = Number((await status(page).textContent()).match(/of (\d) letters/)[1]);
  await page.keyboard.type({ 4: "rose", 5: "apple", 6: "coffee", 7: "teacher", 8: "elephant" }[length]);
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText(`Computer wins ${length} points`);
});

test("two people can play when the list of valid words fails", async ({ page, faults }) => {
  await page.route("**/valid.txt*", (route) => route.abort());
  await startMatch(page);
  await expect(alert(page)).toContainText("could not be loaded");
  await playRound(page, "qzx");
  await page.unroute("**/valid.txt*");
  await press(page, "Retry");
  await expect(page.getByText("Sharp computer would have")).toBeVisible();
  faults.length = 0;
});

test("the page says whose turn it is, steps the length, and lists wrong words", async ({ page }) => {
  await startMatch(page, "Ana", "Ben");
  await expect(page.getByText("Ben’s turn to pick a length")).toBeVisible();
  for (const name of ["Shorter", "Shorter", "Longer", "Use this length"]) await press(page, name);
  await expect(page.getByText("Ana’s turn to set a word")).toBeVisible();
  await page.keyboard.type("cake\n");
  await press(page, "Start guessing");
  for (const word of ["cafe", "lake"]) await guessWhole(page, word);
  await page.reload();
  await expect(page.getByText("Ben’s turn to guess")).toBeVisible();
  await expect(page.getByText(/CAFE.*LAKE/)).toBeVisible();
});

test("a name's error points at its own field", async ({ page }) => {
  await stage(page, "hangman-form-refused");
  await expect(textbox(page, "Player 4")).toBeFocused();
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(1);
  await expect(textbox(page, "Player 4")).toHaveAttribute("aria-invalid", "true");
});
