// A teacher opens a term's workbook.
import { readFileSync } from "node:fs";
import { alert, cells, expect, open, press, status, test, textbox, upload } from "./support.js";

const choose = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const openBook = (page, label, name) => upload(page, label, name, readFileSync(`crates/opener/tests/files/${name}`));
const saved = (page) => page.getByRole("button", { name: /^Open / });

for (const name of ["term.xlsx", "term.xls", "term.ods"]) {
  test(`${name} is split by its weeks in one step, which can be undone`, async ({ page }) => {
    await openBook(await open(page, "/words"), "Word list file", name);
    await expect
      .poll(async () => (await cells(page, "Words")).map(([word]) => word).join())
      .toBe("chat,été,chien,vrai");
    await choose(page, "One list for each", "Week");
    await press(page, "Save");
    await expect(status(page)).toHaveText("Saved 2 lists.");
    await press(page, "Open Week 2");
    expect((await cells(page, "Words")).map(([word]) => word)).toEqual(["chien", "vrai", "chat"]);
    await page.getByText("Earlier changes").click();
    await press(page, "Undo");
    await expect(saved(page)).toHaveCount(0);
  });
}

test("a sheet is chosen after a reload, and each sheet becomes a list", async ({ page }) => {
  await openBook(await open(page, "/words"), "Word list file", "term.xlsx");
  await expect(textbox(page, "List name")).toHaveValue("term");
  await page.reload();
  await choose(page, "Sheet", "Spring");
  await expect
    .poll(() => cells(page, "Words"))
    .toEqual([
      ["물", "water"],
      ["ספר", '"book"'],
    ]);
  await choose(page, "One list for each", "Sheet");
  await press(page, "Save");
  await press(page, "Save");
  await expect(page.getByRole("button", { name: /^Open (Autumn|Spring)/ })).toHaveCount(2);
});

test("a matrix comes from a sheet, and a locked file is refused by its name", async ({ page }) => {
  await openBook(await open(page, "/matrix"), "Matrix file", "term.ods");
  await choose(page, "Sheet", "Numbers");
  await expect(textbox(page, "Result")).toHaveValue("-40000000000\t1\n4\t3");
  await openBook(page, "Matrix file", "locked.xlsx");
  await expect(alert(page)).toHaveText(/^“locked.xlsx” is locked/);
});

test("the worker is fetched only for a file, and is tried again if it did not come", async ({ page, faults }) => {
  const asked = [];
  await page.context().route("**/opener_bg.wasm", (route) => (asked.push(1) > 1 ? route.continue() : route.abort()));
  await open(page, "/words");
  expect(asked).toHaveLength(0);
  await upload(page, "Word list file", "cats.txt", "cat");
  await expect(alert(page)).toContainText("Check the connection");
  await upload(page, "Word list file", "cats.txt", "cat");
  await expect(textbox(page, "Word list")).toHaveValue("cat");
  faults.length = 0;
});
