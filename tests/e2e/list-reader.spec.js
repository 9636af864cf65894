import { alert, cells, download, expect, open, press, rows, status, test, textbox, upload } from "./support.js";

const choice = (page, name) => page.getByRole("combobox", { name, exact: true });
const chosen = (page, name) => choice(page, name).locator("option:checked");
const heading = (page) => page.getByRole("checkbox", { name: "First row is a heading" });
const words = (page) => expect.poll(async () => (await cells(page, "Words")).join(" "));
const longList = (count) =>
  Array.from({ length: count }, (_, n) => `w${String(n).replace(/\d/g, (digit) => "abcdefghij"[digit])}, ${n}\n`).join(
    "",
  );

test("the guess is shown, a click swaps the languages, and a saved list remembers", async ({ page }) => {
  await textbox(await open(page, "/words"), "Word list").fill("Topic;French word;English word\npets;chat;cat");
  await expect(choice(page, "Separator")).toBeHidden();
  await page.getByText("How it is read").click();
  await expect(chosen(page, "Separator")).toHaveText("Semicolon");
  await expect(heading(page)).toBeChecked();
  await choice(page, "Word column").selectOption("3: English word");
  await expect(chosen(page, "Hint column")).toHaveText("2: French word");
  await words(page).toBe("cat,chat");
  await heading(page).uncheck();
  await textbox(page, "List name").fill("Pets");
  await press(page, "Save");

  await textbox(page, "Word list").fill("one, two\nthree, four");
  await words(page).toBe("one,two three,four");
  await page.reload();
  await press(page, "Open Pets");
  await words(page).toBe("English word,French word cat,chat");
  await press(page, "Play scramble");
  await expect(page.getByRole("group", { name: "Scrambled word" })).toBeVisible();
});

test("a column for each week is several lists, which stay together, and the grid corrects them", async ({ page }) => {
  await textbox(await open(page, "/words"), "Word list").fill("Week 1\tWeek 2\tWeek 3\nknee\tisle\tone\ngnat\tsword");
  await expect(chosen(page, "One list for each")).toHaveText("Column");
  await choice(page, "Column 3").selectOption("Left out");
  await page.getByRole("checkbox", { name: "Use row 3" }).uncheck();
  await textbox(page, "List name").fill("Autumn");
  await press(page, "Save");
  await expect(status(page)).toHaveText("Saved 2 lists.");
  await expect(page.getByRole("heading", { name: "Autumn", exact: true })).toBeVisible();
  await press(page, "Send Week 2");
  await words(page).toBe("isle,");
  await press(page, "Copy link");
  await expect(status(page)).toHaveText("Copied.");
  await page.getByRole("radio", { name: "Hangman" }).check();
  await expect(page.getByText("Copied.")).toBeHidden();
});

test("a separator and an end of the user's own are typed in", async ({ page }) => {
  await textbox(await open(page, "/words"), "Word list").fill("chatXcatYchienXdog");
  await page.getByText("How it is read").click();
  await choice(page, "Separator").selectOption("Other");
  await textbox(page, "Mark before each hint").fill("X");
  await choice(page, "Between entries").selectOption("Other");
  await textbox(page, "Mark after each entry").fill("Y");
  await words(page).toBe("chat,cat chien,dog");
  await page.reload();
  await words(page).toBe("chat,cat chien,dog");
});

test("a file's encoding is guessed, and can be changed after a reload or from a saved list", async ({ page }) => {
  await upload(
    await open(page, "/words"),
    "Word list file",
    "korean.csv",
    Buffer.from("c7d0b1b32c61610abbe7b0fa2c6262", "hex"),
  );
  await expect(chosen(page, "Encoding")).toHaveText(/Korean/);
  await words(page).toBe("학교,aa 사과,bb");
  await upload(page, "Word list file", "czech.csv", Buffer.from("\xe8aj,tea", "latin1"));
  await expect(textbox(page, "List name")).toHaveValue("czech");
  await page.reload();
  await choice(page, "Encoding").selectOption("Windows-1250 (Central European)");
  await words(page).toBe("čaj,tea");
  await press(page, "Save");
  await textbox(page, "Word list").fill("other");
  await expect(choice(page, "Encoding")).toBeHidden();
  await press(page, "Open czech");
  await expect(chosen(page, "Encoding")).toHaveText(/1250/);
});

test("a text file is loaded even if it makes no list, and a damaged workbook is refused in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await upload(await open(page, "/words"), "Word list file", "cats.txt", "cat,".repeat(250_000));
  await expect(alert(page)).toContainText("limit of 10,000");
  await expect(textbox(page, "Word list")).toHaveValue(/^cat,cat,/);
  await expect(rows(page, "Words")).toHaveCount(0);
  await upload(page, "Word list file", "book.xlsx", "PK\x03\x04");
  await expect(alert(page).filter({ hasText: "workbook" })).toBeInViewport();
});

test("an export's tags become text, and the list's CSV file reads back the same", async ({ page }) => {
  await upload(
    await open(page, "/words"),
    "Word list file",
    "Deck.txt",
    '#html:true\n<b>perro</b>\t=a&nbsp;"&lt;i&gt;"',
  );
  await words(page).toBe('perro,=a "<i>"');
  const csv = await download(page, "Download CSV");
  await textbox(page, "Word list").fill("other");
  await upload(page, "Word list file", "Deck.csv", csv);
  await words(page).toBe('perro,=a "<i>"');
});

test("a long list is drawn a page at a time", async ({ page }) => {
  await upload(await open(page, "/words"), "Word list file", "long.txt", longList(10_000));
  await expect(status(page)).toHaveText("10,000 words.");
  await expect(rows(page, "Words")).toHaveCount(250);
  await press(page, "Last rows of Words");
  await expect(rows(page, "Words").last()).toHaveText("wjjjj9999");
  await textbox(page, "Word list").fill("short");
  await words(page).toBe("short,");
});
