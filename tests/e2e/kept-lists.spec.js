// No word list is lost by an ordinary action.
import { expect, group, leaveAndReturn, open, press, status, stored, test, textbox, upload } from "./support.js";

const editor = (page) => textbox(page, "Word list");

async function type(page, text, name = "") {
  await editor(page).fill(text);
  await textbox(page, "List name").fill(name);
}

async function save(page, text, name) {
  await type(page, text, name);
  await page.getByRole("button", { name: /^Save/ }).click();
  await expect(status(page)).toContainText("Saved");
}

async function playAndComeBack(page) {
  await press(page, "Play scramble");
  await group(page, "Scrambled word").waitFor();
  await page.goBack();
}

test.beforeEach(({ page }) => open(page, "/words"));

test("each tab keeps its own draft, and a closed tab's can be opened", async ({ page, context }) => {
  await type(page, "first");
  const other = await open(await context.newPage(), "/words");
  await type(other, "second");
  await playAndComeBack(page);
  await expect(editor(page)).toHaveValue("first");
  await other.reload();
  await expect(editor(other)).toHaveValue("second");

  await other.close();
  await press(page, "Open second");
  await expect(editor(page)).toHaveValue("second");
  await press(page, "Bring back the unsaved list");
  await expect(editor(page)).toHaveValue("first");
});

test("a new name outlives Play and Back, so Save replaces nothing", async ({ page }) => {
  await save(page, "cat", "List C");
  await press(page, "Open List C");
  await type(page, "dog", "Week 9");
  await playAndComeBack(page);
  await expect(textbox(page, "List name")).toHaveValue("Week 9");
  await press(page, "Save");
  await press(page, "Open List C");
  await expect(editor(page)).toHaveValue("cat");
});

test("a list that is saved over, or deleted, comes back beside the one that has its name", async ({ page }) => {
  await save(page, "cat", "Pets");
  await save(page, "dog", "Pets");
  await press(page, "Delete Pets");
  await save(page, "fish", "Pets");
  await leaveAndReturn(page);
  await press(page, "Undo deleting “Pets”");
  await press(page, "Bring back the old one");
  for (const [name, text] of Object.entries({ "Pets (2)": "dog", "Pets (3)": "cat", Pets: "fish" })) {
    await press(page, `Open ${name}`);
    await expect(editor(page)).toHaveValue(text);
  }
});

test("an unsaved list that was pushed out is still on offer after Play and Back", async ({ page }) => {
  await type(page, "unsaved");
  await upload(page, "Word list file", "other.txt", "other");
  await expect(editor(page)).toHaveValue("other");
  await playAndComeBack(page);
  await press(page, "Bring back the unsaved list");
  await expect(editor(page)).toHaveValue("unsaved");
});

test("a large list that both games play is stored twice, and no copy outlives it", async ({ page }) => {
  const word = (number) => [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26)));
  const list = Array.from({ length: 5000 }, (_, at) => `qz${word(at).join("")}, ${"hint ".repeat(38)}`).join("\n");
  const large = async () => Object.values(await stored(page)).filter((value) => value.length > 100_000);
  await upload(page, "Word list file", "Large.txt", list);
  await expect(textbox(page, "List name")).toHaveValue("Large");
  await press(page, "Save");
  await playAndComeBack(page);
  await press(page, "Play hangman");
  await group(page, "Letters").waitFor();
  await page.goBack();
  await editor(page).waitFor();
  expect((await large()).length).toBe(2);
  await press(page, "Delete Large");
  await expect.poll(async () => (await large()).length).toBe(0);
});
