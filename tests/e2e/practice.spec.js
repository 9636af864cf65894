import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import {
  alert,
  answer,
  askLength,
  cells,
  clipboard,
  expect,
  go,
  group,
  listLink,
  open,
  press,
  scrambleAnswer,
  startMatch,
  status,
  test,
  textbox,
} from "./support.js";

const WEEK = ["cat\tpurrs", "dog\tbarks", "fox\tsly"];
const place = (page, text) => expect(page.getByText(text, { exact: true })).toBeVisible();

/** Types as an input method does: a draft, and then the text that takes its place. */
async function compose(page, draft, text) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: draft, selectionStart: 1, selectionEnd: 1 });
  await devtools.send("Input.insertText", { text });
}

test("a pupil plays a link to its end, practises the missed word, and hands in the result", async ({ page }) => {
  await open(page, listLink("scramble", "Week 3", WEEK));
  await expect(page.getByRole("heading", { name: "Week 3" })).toBeVisible();
  const missed = await scrambleAnswer(page);
  await press(page, "Quit");
  for (const number of [2, 3]) {
    await press(page, "Next word");
    await place(page, `Word ${number} of 3`);
    await page.reload();
    await answer(page, await scrambleAnswer(page));
  }
  await expect.poll(() => cells(page, "Results")).toContainEqual([missed, "No", "0", "0"]);
  await press(page, "Practise missed words");
  await place(page, "Word 1 of 1");
  await press(page, "Hint");
  await answer(page, missed);
  await expect(page.getByRole("button", { name: "Practise missed words" })).toBeHidden();
  await textbox(page, "Your name").fill("Ana");
  await press(page, "Copy result");
  await expect
    .poll(() => clipboard(page))
    .toContain("Name: Ana\nFound 2 of 3 words at the first go, and 3 after practice.");
  await press(page, "Start again");
  await place(page, "Word 1 of 3");
  await press(page, "Undo");
  await expect.poll(() => cells(page, "Results")).toContainEqual([missed, "Yes, at go 2", "1", "0"]);
});

test("several lists are under way at once, and each resumes by its link or in a second tab", async ({
  page,
  context,
}) => {
  const first = listLink("scramble", "Week 3", WEEK);
  await press(await open(page, first), "Next word");
  await go(page, listLink("scramble", "Week 4", ["planet\t"]));
  await place(page, "Word 1 of 1");
  await press(page, "Hint");
  await go(page, "/scramble");
  await expect(page.getByRole("link", { name: /^Go on with/ })).toHaveCount(2);
  await page.getByRole("link", { name: "Go on with Week 3" }).click();
  await place(page, "Word 2 of 3");
  const other = await open(await context.newPage(), first);
  await press(other, "Next word");
  await place(page, "Word 3 of 3");
});

test("the home page leads to a list under way, until that list is deleted", async ({ page }) => {
  await press(await open(page, listLink("scramble", "Week 3", WEEK)), "Next word");
  await page.getByText("More", { exact: true }).click();
  await press(page, "Save this list");
  await (await open(page, "/")).getByRole("link", { name: "Go on: Word practice" }).click();
  await place(page, "Word 2 of 3");
  await press(await open(page, "/words"), "Delete Week 3");
  await expect((await open(page, "/")).getByRole("link", { name: "Today’s word" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Go on" })).toHaveCount(0);
});

test("a pupil saves a received list, and teams play it in hangman beside the snowman", async ({ page }) => {
  await open(page, listLink("scramble", "Week 3", ["=año\tyear", "=niño\tchild"]));
  await page.getByText("More", { exact: true }).click();
  await press(page, "Save this list");
  await page.getByRole("link", { name: "Play it in hangman" }).click();
  await page.getByText("More", { exact: true }).click();
  await page.getByText("Play in teams").click();
  await press(page, "Add player");
  await press(page, "Remove last");
  await expect(page.getByRole("button", { name: "Remove last" })).toBeHidden();
  await expect(page.locator("main :focus")).toHaveCount(1);
  await press(page, "Add player");
  await textbox(page, "Player 2").fill("Blues");
  for (const key of "ZQX") await press(page, key);
  await expect(page.locator(".phrase")).toHaveText("THE");
  await press(page, "Ñ");
  await press(page, "Quit");
  await press(page, "Next word");
  await expect(status(page)).toContainText("Blues, it is your turn");
  await page.getByRole("radio", { name: "Gallows" }).check();
  await expect(page).toHaveURL(/picture=gallows/);
  await press(await open(page, "/words"), "Open Week 3");
  await expect(page.getByRole("checkbox", { name: "Accents count" })).toBeChecked();
  await press(page, "Play hangman");
  await place(page, "Word 2 of 2");
  await expect(page).toHaveURL(/picture=gallows/);
});

for (const [word, typed] of [
  ["Straße", "STRASSE"],
  ["sœur", "soeur"],
  ["¿cómo estás?", "como estas"],
  ["ılık içi", "ILIK İÇİ"],
  ["żółw", "zolw"],
  ["ёлка", "ЕЛКА"],
  ["σκύλος", "ΣΚΥΛΟΣ"],
  ["שלום"],
  ["नमस्ते"],
  ["りんご"],
]) {
  test(`${word} is solved in the scramble, and found by hangman's keys`, async ({ page }) => {
    await textbox(await open(page, "/words"), "Word list").fill(`${word}, a hint`);
    await press(page, "Play scramble");
    await group(page, "Scrambled word").waitFor();
    const tiles = await group(page, "Scrambled word").getByRole("button").allTextContents();
    await answer(page, typed ?? word);
    await expect(status(page)).toContainText(`scores ${tiles.length} points`);
    await page.getByRole("link", { name: "Play it in hangman" }).click();
    await group(page, "Letters").waitFor();
    const keys = await group(page, "Letters").getByRole("button").allTextContents();
    expect(keys.length).toBeGreaterThan(new Set(tiles).size + 13);
    const plain = (tile) => (tile === "Ł" ? "L" : tile.normalize("NFD")[0]);
    for (const key of new Set(tiles.map((tile) => (keys.includes(tile) ? tile : plain(tile))))) await press(page, key);
    await expect(status(page)).toContainText("Found it!");
  });
}

test("where accents count, a near miss says so, and a typed letter uses up its accented tile", async ({ page }) => {
  await textbox(await open(page, "/words"), "Word list").fill("año, un año");
  await press(page, "Play scramble");
  await textbox(page, "Your answer").fill("an");
  await expect(group(page, "Scrambled word").getByRole("button", { pressed: false })).toHaveText(["O"]);
  await page.goBack();
  await page.getByRole("checkbox", { name: "Accents count" }).check();
  await press(page, "Play scramble");
  await answer(page, "ano");
  await expect(status(page)).toContainText("Only the accents are wrong");
  await press(page, "Hint");
  await expect(status(page)).toContainText("Hint: un ____");
});

test("a right-to-left word starts on the right", async ({ page }) => {
  await press(await open(page, listLink("hangman", "", ["שלום\t"])), "ש");
  const [first, last] = await Promise.all([0, 3].map((at) => page.locator(".slot").nth(at).boundingBox()));
  expect(first.x).toBeGreaterThan(last.x);
});

test("two people play in kana by an input method, with no English warning, and it is recorded", async ({ page }) => {
  await (await open(page, "/hangman")).getByText("Options").click();
  await page.getByLabel("Alphabet").selectOption("Japanese hiragana");
  await startMatch(page, "דן", "Ben");
  await askLength(page, 3);
  await compose(page, "r", "りんご");
  await expect(group(page, "Secret word")).toHaveText("***");
  expect(await page.content()).not.toContain("りんご");
  await page.keyboard.press("Enter");
  await press(page, "Start guessing");
  await compose(page, "k", "こ");
  await expect(status(page)).toContainText("No こ. 12 lives left.");
  await page.reload();
  await group(page, "Letters").waitFor();
  await compose(page, "r", "りんご");
  await expect(status(page)).toContainText("Found it!");
  await expect(page.getByText("Sharp computer would")).toBeHidden();
  await page.getByRole("link", { name: "Records" }).click();
  await expect(page.getByText("\u2068דן\u2069 0, Ben 3")).toBeVisible();
});

test("a dead key types its letter in an English match", async ({ page }) => {
  await startMatch(await open(page, "/hangman"));
  await askLength(page, 4);
  await page.keyboard.type("caf");
  await group(page, "Secret word").dispatchEvent("keydown", { key: "Dead", bubbles: true });
  await compose(page, "´", "é");
  await page.keyboard.press("Enter");
  await press(page, "Start guessing");
  await page.keyboard.type("cafe");
  await expect(status(page)).toContainText("The word was CAFÉ");
});

test("a word is sent to another phone, and one can be sent back", async ({ page, browser }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await press(await open(page, "/hangman"), "Send a word");
  await answer(page, "r2", "Your word");
  await expect(alert(page)).toContainText("“2” is not allowed");
  await textbox(page, "Your word").fill("otter");
  await answer(page, "An otter swims", "Hint (optional)");
  await press(page, "Share");
  const link = await page.evaluate(() => window.shared);
  expect([link.includes("otter"), link]).toEqual([false, await clipboard(page)]);

  const friend = await browser.newPage();
  await friend.goto(link);
  await press(friend, "Hint");
  await expect(friend.getByText("An ____ swims")).toBeVisible();
  await friend.keyboard.type("oter");
  await expect(status(friend)).toContainText("Found it!");
  await press(friend, "Send a word");
  await expect(textbox(friend, "Your word")).toBeFocused();
  await friend.goto(link.replace(/...&/, "&"));
  await expect(alert(friend)).toContainText("damaged or cut short");
  await friend.close();
});

test("the link and its QR code follow a rename, and another reader can scan it", async ({ page }) => {
  await press(await open(page, "/words"), "Try an example");
  await press(page, "QR code");
  const before = await textbox(page, "Link").inputValue();
  await textbox(page, "List name").fill("Les animaux");
  await expect(textbox(page, "Link")).not.toHaveValue(before);
  const picture = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { width, height, data } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), { resizeWidth: 300, resizeHeight: 300 });
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { width: image.width, height: image.height, data: [...canvas.getImageData(0, 0, 300, 300).data] };
    },
    [...picture],
  );
  const link = jsQR(new Uint8ClampedArray(data), width, height).data;
  await expect(textbox(page, "Link")).toHaveValue(link);
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Les animaux" })).toBeVisible();
});

test("the browser's own Print gives the worksheet, without its answers, and a key of one page", async ({ page }) => {
  const more = Array.from({ length: 13 }, (_, at) => `word${"abcdefghijklm"[at]} - hint number ${at}`);
  await textbox(await open(page, "/words"), "Word list").fill(
    ["because - I stayed in because it rained", ...more].join("\n"),
  );
  await textbox(page, "List name").fill("Week 5");
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(page.locator(".worksheet section").first()).toContainText(/Week 5.*I stayed in ____ it rained/);
});

test("a list's puzzle from the first release is played out, and its list goes on as a run", async ({ page }) => {
  const values = JSON.parse(readFileSync("tests/fixtures/storage-v1-more.json", "utf8"));
  values["chalkbox:own:scramble"] = values["chalkbox:own:hangman"];
  await (
    await open(page, "/")
  ).evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage[key] = JSON.stringify(value);
  }, values);
  await page.reload();
  await page.getByRole("link", { name: "Word practice" }).click();
  await expect(group(page, "Scrambled word")).toHaveText("E\u0300RE\u0301EU\u0302 CLREBM");
  await answer(page, "creme brulee");
  await expect(status(page)).toContainText("Correct!");
  await press(page, "Next word");
  await expect(page.getByText(/^Word 2 of \d$/)).toBeVisible();
});
