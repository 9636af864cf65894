import { readFileSync } from "node:fs";
import {
  alert,
  cells,
  download,
  expect,
  fillStorage,
  group,
  leaveAndReturn,
  open,
  playRound,
  press,
  rows,
  startMatch,
  status,
  stored,
  test,
  textbox,
  upload,
} from "./support.js";

const BACKUP = readFileSync("tests/fixtures/backup-v1.json", "utf8");
const exported = async (page) => JSON.parse(await download(page, "Export JSON")).rounds;

test("imports once, sorts, exports, and deletes with undo", async ({ page }) => {
  await open(page, "/hangman/scores");
  await page.evaluate(() => localStorage.setItem("other-site", "theirs"));
  await upload(page, "Import scores", "scores.json", BACKUP);
  await expect(status(page)).toContainText("Added 3 rounds and 2 new matches.");
  await upload(page, "Import scores", "scores.json", BACKUP);
  await expect(status(page)).toContainText("Added 0 rounds");
  await press(page, "Player");
  expect((await cells(page, "Leaderboard")).map((row) => row[0])).toEqual(["=1+1", "Ana", "Zoë"]);
  expect(String(await download(page, "Export JSON"))).toBe(BACKUP);
  expect(String(await download(page, "Export CSV"))).toContain("Ana,'=1+1,ox");

  await page
    .getByRole("button", { name: /^Delete the match/ })
    .first()
    .click();
  await expect(rows(page, "Leaderboard")).toHaveCount(2);
  await press(page, "Undo");
  await expect(rows(page, "Leaderboard")).toHaveCount(3);
  await press(page, "Delete everything");
  await press(page, "Yes, delete");
  expect(await stored(page)).toEqual({ "other-site": "theirs" });
});

test("on a phone, the records open on a podium and the columns that fit", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await upload(await open(page, "/hangman/scores"), "Import scores", "scores.json", BACKUP);
  await expect(status(page)).toContainText("Added");
  await page.reload();
  await expect(page.getByRole("list", { name: "Podium" })).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".podium li").first()).toContainText("Zoë11 points1");
  const headings = page.getByRole("table", { name: "Leaderboard" }).getByRole("columnheader");
  await expect(headings).toHaveText(["Player", "Points", "Matches won", "Rounds won"]);
  await expect(headings.last()).toBeInViewport({ ratio: 0.99 });
  await page.getByRole("switch", { name: "Show every column" }).check();
  await expect(headings).toHaveCount(10);
});

test("a file that is damaged or too large changes nothing", async ({ page }) => {
  await open(page, "/hangman/scores");
  await upload(page, "Import scores", "cut.json", BACKUP.slice(0, -30));
  await expect(alert(page)).toContainText("damaged");
  await upload(page, "Import scores", "big.json", Buffer.alloc(20 * 2 ** 20 + 1));
  await expect(alert(page)).toContainText("20 MiB");
  expect(await stored(page)).toEqual({});
});

test("a backup that will not fit is imported whole, and a reload then asks first", async ({ page }) => {
  await fillStorage(await open(page, "/hangman/scores"), 400);
  await upload(page, "Import scores", "scores.json", BACKUP);
  await expect(status(page)).toContainText("but 2 items did not fit");
  await expect(alert(page)).toContainText("cannot save");
  await expect(rows(page, "Leaderboard")).toHaveCount(3);
  expect(String(await download(page, "Export JSON"))).toBe(BACKUP);

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await expect(rows(page, "Leaderboard")).toHaveCount(3);
});

test("the export of a full browser imports whole into an empty one", async ({ page, browser, baseURL }) => {
  const count = await (
    await open(page, "/")
  ).evaluate((record) => {
    for (let count = 0; ; count += 1) {
      const id = count.toString(16).padStart(record.id.length, "0");
      try {
        localStorage[`chalkbox:round:${id}`] = JSON.stringify({ version: 1, data: { ...record, id, match: id } });
      } catch {
        return count;
      }
    }
  }, JSON.parse(BACKUP).rounds[0]);
  const backup = await download(await open(page, "/hangman/scores"), "Export JSON");
  const other = await open(await browser.newPage({ baseURL }), "/hangman/scores");
  await fillStorage(other, 1_000_000);
  await upload(other, "Import scores", "scores.json", backup);
  await expect(status(other)).toContainText(`Added ${count.toLocaleString("en")} rounds`);
  expect((await download(other, "Export JSON")).equals(backup)).toBe(true);
  await other.close();
});

test("each deletion has its own Undo, which outlives the page", async ({ page }) => {
  await upload(await open(page, "/hangman/scores"), "Import scores", "scores.json", BACKUP);
  for (const left of [1, 0]) {
    const deletes = page.getByRole("button", { name: /^Delete the match/ });
    await deletes.first().click();
    await expect(deletes).toHaveCount(left);
  }
  await leaveAndReturn(page);
  for (const left of [1, 0]) {
    const undos = page.getByRole("button", { name: "Undo" });
    await undos.first().click();
    await expect(undos).toHaveCount(left);
  }
  expect(String(await download(page, "Export JSON"))).toBe(BACKUP);
});

test("deleting a match that is in play asks first, and can be undone", async ({ page }) => {
  await startMatch(await open(page, "/hangman"));
  await playRound(page, "cat");
  await press(page, "Next round");
  await playRound(page, "dog", "dz");
  await page.getByRole("link", { name: "Records" }).click();
  await page.getByRole("button", { name: /^Delete the match/ }).click();
  await expect(alert(page)).toContainText("not finished");
  await press(page, "Yes, delete");
  await press(page, "Undo");
  await page.goBack();
  await expect(page.getByText("1 of 13 misses used")).toBeVisible();
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("the CSV has semicolons, unless the user wants commas", async ({ page }) => {
    await upload(await open(page, "/hangman/scores"), "Import scores", "scores.json", BACKUP);
    await expect(status(page)).toContainText("Added 3");
    expect(String(await download(page, "Export CSV"))).toContain("Ana;'=1+1;ox");
    expect(String(await download(page, "Use commas"))).toContain("Ana,'=1+1,ox");
    await page.reload();
    expect(String(await download(page, "Export CSV"))).toContain("Ana,'=1+1,ox");
  });
});

test("two tabs keep every round of different matches, and an open leaderboard updates", async ({ page, context }) => {
  const [first, second] = [
    await open(await context.newPage(), "/hangman"),
    await open(await context.newPage(), "/hangman"),
  ];
  await open(page, "/hangman/scores");
  await startMatch(first, "<b>Al</b>", "Ben");
  await second.reload();
  await expect(textbox(second, "Player 1")).toBeVisible();
  await startMatch(second, "Cy", "Di");
  for (const tab of [first, second]) await playRound(tab, "cat");
  for (const tab of [first, second]) await press(tab, "Next round").then(() => playRound(tab, "dog", "do"));
  await Promise.all([first, second].map((tab) => tab.keyboard.press("g")));
  await expect
    .poll(async () => (await cells(page, "Leaderboard")).map((row) => row.slice(0, 2).join()).sort())
    .toEqual(["<b>Al</b>,3", "Ben,3", "Cy,3", "Di,3"]);
});

test("one match in two tabs counts each round once", async ({ page, context }) => {
  await startMatch(await open(page, "/hangman"));
  await playRound(page, "cat", "c");
  const other = await context.newPage();
  await expect(async () => {
    await other.goto("about:blank").then(() => open(other, "/hangman"));
    await expect(group(other, "Letters")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await other.keyboard.press("a");
  await expect(status(page)).toContainText("C, A, blank");
  await Promise.all([page, other].map((tab) => tab.keyboard.press("t")));
  await press(other, "Next round");
  await playRound(other, "dog");
  await expect(rows(page, "Rounds")).toHaveCount(2);
  expect((await exported(await open(page, "/hangman/scores"))).map(({ round }) => round.word)).toEqual(["cat", "dog"]);
});

test("with storage blocked, play goes on and the export has the rounds", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await startMatch(await open(page, "/hangman"));
  await playRound(page, "cat");
  await expect(alert(page)).toContainText("cannot save");
  await page.getByRole("link", { name: "Records" }).click();
  expect(await exported(page)).toHaveLength(1);
});

test("when storage fills in mid-match, nothing is lost, and saving resumes when there is room", async ({ page }) => {
  await startMatch(await open(page, "/hangman"));
  await playRound(page, "cat");
  await fillStorage(page);
  await press(page, "Next round");
  await playRound(page, "dog");
  await expect(alert(page)).toContainText("cannot save");
  await page.getByRole("link", { name: "Records" }).click();
  expect(await exported(page)).toHaveLength(2);

  await page.evaluate(() => localStorage.removeItem("other-site"));
  await page.goBack();
  await press(page, "Next round");
  await expect(alert(page)).toHaveCount(0);
  await page.reload();
  expect(await exported(await open(page, "/hangman/scores"))).toHaveLength(2);
});

test("a tab that could not save catches up with one that could", async ({ page, context }) => {
  await startMatch(await open(page, "/hangman"));
  await playRound(page, "cat", "ca");
  await fillStorage(page);
  await page.keyboard.press("t");
  await expect(alert(page)).toContainText("cannot save");
  await page.evaluate(() => localStorage.removeItem("other-site"));
  const other = await open(await context.newPage(), "/hangman");
  await other.keyboard.press("t");
  await press(other, "Next round");
  await playRound(other, "dog");
  await expect(rows(page, "Rounds")).toHaveCount(2);
  await expect(alert(page)).toHaveCount(0);
});

test("damaged and newer entries are reported and left, and the rest loads", async ({ page }) => {
  const odd = {
    "chalkbox:round:bad": "{oops",
    "chalkbox:round:new": '{"version":99}',
    "chalkbox:nim": '{"version":99}',
  };
  const fixture = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  await open(page, "/");
  await page.evaluate(
    ([fixture, odd]) => {
      for (const [key, value] of Object.entries(fixture)) localStorage[key] = JSON.stringify(value);
      Object.assign(localStorage, odd);
    },
    [fixture, odd],
  );
  await open(page, "/hangman");
  await expect(page.getByText("It has eight legs")).toBeVisible();
  await open(page, "/hangman/scores");
  await expect(alert(page)).toContainText("1 saved item is damaged and 1 saved item is from a newer version");
  await expect(rows(page, "Leaderboard")).toHaveCount(2);
  await press(page, "Delete everything");
  await press(page, "Yes, delete");
  await open(page, "/nim");
  await press(page, "8 stones");
  await expect(alert(page).first()).toContainText("cannot save");
  // Another page's save tries again with whatever is waiting.
  await textbox(await open(page, "/words"), "Word list").fill("cat");
  expect(await stored(page)).toMatchObject(odd);
});
