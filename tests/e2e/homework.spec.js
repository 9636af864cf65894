// A teacher sends a list, a pupil hands it in, and the teacher moves to another device.
import { readFile } from "node:fs/promises";
import {
  alert,
  answer,
  cells,
  clipboard,
  download,
  expect,
  go,
  group,
  open,
  press,
  scrambleAnswer,
  started,
  status,
  stored,
  test,
  textbox,
  upload,
} from "./support.js";

test("a list goes out with its meanings, and comes back as a result", async ({ page, browser }) => {
  await textbox(await open(page, "/words"), "Word list").fill("chien, dog\nlune, moon");
  await textbox(page, "List name").fill("Week 3");
  await page.getByRole("checkbox", { name: "Show the meaning" }).check();
  await press(page, "Copy link");

  const pupil = await browser.newPage({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });
  await pupil.goto(await clipboard(page));
  await expect(pupil.getByText(/^(dog|moon)$/)).toBeVisible();
  await expect(pupil.locator("main button:not(.word *, .how *):not(:has(.icon))")).toHaveCount(0);
  const missed = await scrambleAnswer(pupil);
  await press(pupil, "Quit");
  await press(pupil, "Next word");
  await expect(pupil.getByRole("button", { name: "Next word" })).toHaveCount(0);
  await answer(pupil, await scrambleAnswer(pupil));
  await press(pupil, "Hand in");
  await expect(alert(pupil)).toHaveText("Type your name first.");
  await textbox(pupil, "Your name").fill("=Zoë");
  await pupil.reload();
  await press(pupil, "Hand in");
  const message = await clipboard(pupil);
  await pupil.close();

  await page.goto(message.split("\n")[1]);
  await started(page);
  await expect.poll(() => cells(page, "Pupils")).toEqual([["=Zoë", "Week 3", "1 of 2", "First"]]);
  await textbox(page, "Replies").fill(`${message}\n${message.slice(0, -9)}`);
  await expect(alert(page)).toContainText("=Zoë (line 4)");
  expect(await cells(page, "Hard words")).toEqual([[missed, "1", "0", "0", ""]]);
  expect(String(await download(page, "Export CSV"))).toContain("\r\n'=Zoë,Week 3,scramble,");
  await press(page, "Make a list of the hard words");
  await go(page, "/words");
  await press(page, "Open Hard words: Week 3");
  expect((await cells(page, "Words"))[0][0]).toBe(missed);
});

test("two pupils spell on one tablet, and the markbook has each of them", async ({ page, browser }) => {
  await textbox(await open(page, "/words"), "Word list").fill("believe, think that it is true");
  await textbox(page, "List name").fill("Week 1");
  await page.getByRole("checkbox", { name: "Spell without the tiles" }).check();
  await press(page, "Copy link");
  const link = await clipboard(page);

  const tablet = await browser.newPage({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });
  const handIn = async (name) => {
    await answer(tablet, "believe");
    await expect(textbox(tablet, "Your name")).toHaveValue("");
    await answer(tablet, name, "Your name");
    await expect(tablet.getByText("Your teacher does not have it yet.")).toBeVisible();
    return clipboard(tablet);
  };
  await tablet.goto(link);
  await expect(tablet.getByText("think that it is true")).toBeVisible();
  await expect(group(tablet, "Scrambled word")).toHaveCount(0);
  await answer(tablet, "beleive");
  const first = await handIn("Lizzie");
  await tablet.reload();
  await tablet.getByRole("button", { name: "Someone else" }).waitFor();
  await expect(tablet.locator("main")).not.toContainText("believe");
  await press(tablet, "Someone else");
  const second = await handIn("ben");
  await tablet.close();

  await go(page, "/class");
  await textbox(page, "Names").fill("Ben\nCy\nElizabeth");
  await textbox(page, "Replies").fill(`${first}\n${second}`);
  await page.getByRole("combobox", { name: "Who is" }).selectOption("Elizabeth");
  await page.reload();
  await expect
    .poll(() => cells(page, "Markbook"))
    .toEqual([
      ["Ben", "1 of 1"],
      ["Cy", "Not handed in"],
      ["Elizabeth", "0 of 1"],
    ]);
  expect(await cells(page, "Hard words")).toEqual([["believe", "0", "0", "1", "beleive"]]);
  await press(page, "Week 1 (1)");
  expect(await clipboard(page)).toBe("Cy");
  expect(String(await download(page, "Export markbook"))).toContain("\r\nCy,\r\n");
});

test("40 words with their meanings fit in Google Classroom, and a longer list is offered in parts", async ({
  page,
}) => {
  const lines = (await readFile("assets/words/puzzles/science.txt", "utf8"))
    .replaceAll(/ \| \w+ \| /g, "\t")
    .split("\n");
  await textbox(await open(page, "/words"), "Word list").fill(lines.slice(0, 40).join("\n"));
  await press(page, "Copy link");
  expect((await clipboard(page)).length).toBeLessThanOrEqual(2024);
  await textbox(page, "Word list").fill(lines.slice(0, 80).join("\n"));
  await press(page, "Copy part 2");
  await page.goto(await clipboard(page));
  await expect(page.getByText("Word 1 of 40")).toBeVisible();
});

test("everything moves to another device, which is asked to keep it", async ({ page, browser }) => {
  await textbox(await open(page, "/words"), "Word list").fill("chien, dog\nlune, moon");
  await textbox(page, "List name").fill("French");
  await press(page, "Save");
  await press(page, "Dark theme");
  await page.getByRole("contentinfo").getByRole("link", { name: "Your data" }).click();
  const backup = await download(page, "Back up everything");

  const other = await browser.newPage({ serviceWorkers: "block" });
  await other.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await other.goto(page.url());
  await started(other);
  expect(await other.evaluate(() => window.wasAsked)).toBeUndefined();
  await upload(other, "Restore a backup", "backup.json", backup);
  await expect(status(other)).toHaveText("Restored 2 items.");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  expect([await stored(other), await other.evaluate(() => window.wasAsked)]).toEqual([await stored(page), true]);

  await press(other, "Delete Word lists");
  await press(other, "Yes, delete");
  await other.reload();
  await press(other, "Undo");
  expect(await stored(other)).toEqual(await stored(page));
  await other.close();
});
