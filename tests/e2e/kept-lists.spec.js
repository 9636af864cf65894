// No word list is lost by an ordinary action.
import { expect, group, leaveAndReturn, open, press, status, test, textbox } from "./support.js";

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
