import { readFileSync } from "node:fs";
import { randomBytes } from "node:crypto";
import {
  alert,
  answer,
  cells,
  clipboard,
  expect,
  group,
  hold,
  open,
  press,
  rows,
  scrambleAnswer,
  solveDay,
  status,
  test,
  textbox,
  upload,
} from "./support.js";

async function playList(page, list, game = "Play scramble") {
  await open(page, "/words");
  await textbox(page, "Word list").fill(list);
  await press(page, game);
}

test("a dictionary puzzle is hinted, resumed, solved once, and quit", async ({ page }) => {
  await page.clock.setFixedTime(Date.now());
  const word = await scrambleAnswer(await open(page, "/scramble"));
  await press(page, "Hint");
  const letters = await group(page, "Scrambled word").textContent();
  await page.reload();
  await expect(group(page, "Scrambled word")).toHaveText(letters);
  await answer(page, `${word.toUpperCase()} `);
  await expect(status(page)).toContainText("Correct!");
  await expect(page.locator(".puzzle").getByRole("button")).toHaveText(["Next word"]);
  await page.keyboard.press("Enter");
  await expect(page.locator("dd")).toHaveText([String(word.length - 1), "1", "1"]);
  await page.getByRole("button", { name: "Next word" }).dblclick();
  await expect(page.locator("dd").nth(1)).toHaveText("1");
  const next = await scrambleAnswer(page);
  await press(page, "Quit");
  await expect(status(page)).toContainText(next.toUpperCase());
  await expect(page.locator("dd")).toHaveText([String(word.length - 1), "0", "1"]);
});

test("the level and category choose the words", async ({ page }) => {
  await scrambleAnswer(await open(page, "/scramble"));
  await page.getByText("Level and category").click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByLabel("Category").selectOption("Animals");
  const animals = await (await page.request.get("words/puzzles/animals.txt")).text();
  expect(`\n${animals}`).toContain(`\n${await scrambleAnswer(page)} | hard`);
  await page.reload();
  await page.getByText("Level and category").click();
  await expect(page.getByLabel("Category")).toHaveValue("Animals");
});

test("a new player starts on Easy, sees a word that is passed, and cannot dodge the end of a streak", async ({
  page,
}) => {
  const streak = page.locator("dd").nth(1);
  const passed = await scrambleAnswer(await open(page, "/scramble"));
  await press(page, "Next word");
  await expect(status(page)).toContainText(passed.toUpperCase());
  await answer(page, await scrambleAnswer(page));
  await press(page, "Next word");
  await expect(streak).toHaveText("1");
  await page.getByText("Level and category").click();
  await expect(page.getByRole("radio", { name: "Easy" })).toBeChecked();
  await page.getByRole("radio", { name: "Hard" }).check();
  await expect(streak).toHaveText("0");
});

test("a letter that a hint places uses up its tile", async ({ page }) => {
  await playList(page, "planet");
  await press(page, "Hint");
  await expect(textbox(page, "Your answer")).toHaveValue("P");
  await expect(group(page, "Scrambled word").getByRole("button", { pressed: true })).toHaveText(["P"]);
  for (const letter of "LANET") await press(page, letter);
  await press(page, "Check");
  await expect(status(page)).toContainText("Correct! PLANET scores 5 points.");
});

test("the daily word has a streak of days, which a missed day ends", async ({ page }) => {
  for (const [date, days] of [
    ["2026-03-14", "1"],
    ["2026-03-15", "2"],
    ["2026-03-17", "1"],
  ]) {
    await page.clock.setFixedTime(new Date(`${date}T12:00`));
    await (await open(page, "/")).getByRole("link", { name: "Today’s word" }).click();
    await solveDay(page);
    await expect(page.locator("dd").last()).toHaveText(days);
  }
});

test("tiles and typing mix, and another real word is judged when the list arrives", async ({ page }) => {
  const release = await hold(page, "**/valid.txt*");
  await playList(page, "coat");
  await answer(page, "cots");
  await expect(alert(page)).toContainText("no spare tile for S");
  await answer(page, "taco");
  await expect(status(page)).toContainText("Checking");
  release();
  await expect(status(page)).toContainText("TACO is a real word: 1 bonus point");
  await textbox(page, "Your answer").clear();
  await group(page, "Scrambled word").getByRole("button", { name: "C" }).click();
  await page.keyboard.type("oat\n");
  await expect(page.locator("dd").first()).toHaveText("5");
});

test("a failed dictionary is reported and can be retried", async ({ page, faults }) => {
  await page.route("**/dictionary.txt*", (route) => route.abort());
  await open(page, "/scramble");
  await expect(alert(page)).toContainText("dictionary could not be loaded");
  await page.unroute("**/dictionary.txt*");
  await press(page, "Retry");
  await expect(textbox(page, "Your answer")).toBeFocused();
  faults.length = 0;
});

test("the daily puzzle goes by the local date, even as the clocks change", async ({ browser, baseURL }) => {
  const results = [];
  for (const [timezoneId, time] of [
    ["America/New_York", "2022-03-14T00:30-04:00"],
    ["Asia/Tokyo", "2022-03-14T23:59+09:00"],
  ]) {
    const page = await browser.newPage({ baseURL, timezoneId });
    await page.clock.setFixedTime(new Date(time));
    await open(page, "/scramble?from=daily");
    const tiles = await group(page, "Scrambled word").textContent();
    for (const name of [...Array(4).fill("Next word"), "Quit", "Copy result"]) await press(page, name);
    results.push([tiles, await clipboard(page)]);
    await page.close();
  }
  expect(results[0][1]).toBe(
    `Chalkbox daily scramble 2022-03-14\n🟥🟥🟥🟥🟥 0 of 5, 0 points\n${baseURL}#/scramble?from=daily`,
  );
  expect(results[1]).toEqual(results[0]);
});

test("a list is read, saved, and kept when an import fails", async ({ page }) => {
  await open(page, "/words");
  await upload(
    page,
    "Word list file",
    "French.csv",
    Buffer.from('Word;Hint\r\nété;"<b>summer</b>; hot"\r\nAAA\r\nR2D2', "latin1"),
  );
  await expect
    .poll(() => cells(page, "Words"))
    .toEqual([
      ["été", "<b>summer</b>; hot"],
      ["AAA", ""],
    ]);
  await expect(rows(page, "Skipped lines").last()).toContainText("“2”");
  await expect(page.getByText(/Left out of scramble.*AAA/)).toBeVisible();
  await press(page, "Save");
  await upload(page, "Word list file", "big.txt", "word\n".repeat(300_000));
  await expect(alert(page)).toContainText("1 MiB");
  await textbox(page, "Word list").fill("other");
  await page.reload();
  await press(page, "Delete French");
  await press(page, "Undo deleting “French”");
  await press(page, "Open French");
  await expect(rows(page, "Words")).toHaveCount(2);
  await press(page, "Bring back the unsaved list");
  await expect(textbox(page, "Word list")).toHaveValue("other");
});

test("a link carries a list, unless it is too long", async ({ page, browser }) => {
  await playList(page, "on, not off", "Copy link");
  await expect(status(page)).toHaveText("Copied.");
  const pupil = await browser.newPage();
  await pupil.goto(await clipboard(page));
  await expect(group(pupil, "Scrambled word")).toHaveText("NO");
  await pupil.close();
  await playList(
    page,
    ["on", "in", "at", "by", "up", "to"]
      .map((word) => `${word}, ${randomBytes(1400).toString("base64url")}`)
      .join("\n"),
    "Copy link",
  );
  await expect(alert(page)).toContainText("too long for a link");
});

test("the worksheet prints with its key on a second page", async ({ page }) => {
  await page.addInitScript(() => (window.print = () => (document.title = "printed")));
  await playList(page, "on, not off\nice cream", "Print worksheet");
  await expect(page).toHaveTitle("printed");
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(page.locator(".worksheet section").last()).toContainText("ice cream");
});

test("hangman deals an own list's words", async ({ page }) => {
  await playList(page, "don't, do not", "Play hangman");
  await expect(group(page, "Letters")).toBeFocused();
  await page.keyboard.type("dont");
  await expect(status(page)).toContainText("The word was DON'T. You win 4 points.");
});

test("a save that is refused leaves the copied link on show", async ({ page }) => {
  await playList(page, "cat", "Copy link");
  await press(page, "Save");
  await expect(alert(page)).toContainText("Give the list a name.");
  await expect(textbox(page, "Link")).toBeVisible();
});

test("a list saved by the first release is deleted under the key that it has", async ({ page }) => {
  const key = "chalkbox:list:świat i Ａ";
  const list = JSON.parse(readFileSync("tests/fixtures/storage-v1-more.json", "utf8"))[key];
  await (await open(page, "/")).evaluate(([key, list]) => (localStorage[key] = JSON.stringify(list)), [key, list]);
  await press(await open(page, "/words"), `Open ${list.data.name}`);
  await press(page, "Save, replacing");
  await press(page, `Delete ${list.data.name}`);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("list:")))).toEqual([]);
});
