import { readFileSync } from "node:fs";
import {
  alert,
  cells,
  download,
  expect,
  group,
  open,
  playRound,
  press,
  rows,
  startMatch,
  status,
  test,
  textbox,
  upload,
} from "./support.js";

const BACKUP = readFileSync("tests/fixtures/backup-v1.json", "utf8");
const exported = async (page) => JSON.parse(await download(page, "Export JSON")).rounds;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

function fillStorage(page, room = 0) {
  return page.evaluate((room) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("other-site", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too large, so a smaller piece is tried.
      }
    }
    localStorage.setItem("other-site", filler.slice(room));
  }, room);
}

test("imports once, sorts, exports, and deletes with undo", async ({ page }) => {
  await open(page, "/hangman/scores");
  await page.evaluate(() => localStorage.setItem("other-site", "theirs"));
  await upload(page, "Import scores", "scores.json", BACKUP);
  await expect(status(page)).toHaveText("Added 3 rounds and 2 new matches.");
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

test("a file that is damaged, too large or will not fit changes nothing", async ({ page }) => {
  await open(page, "/hangman/scores");
  await upload(page, "Import scores", "cut.json", BACKUP.slice(0, -30));
  await expect(alert(page)).toContainText("damaged");
  await upload(page, "Import scores", "big.json", Buffer.alloc(20 * 2 ** 20 + 1));
  await expect(alert(page)).toContainText("20 MiB");
  await fillStorage(page, 400);
  await upload(page, "Import scores", "scores.json", BACKUP);
  await expect(alert(page)).toContainText("will not fit");
  expect(Object.keys(await stored(page))).toEqual(["other-site"]);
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
  await press(page, "10 stones");
  await expect(alert(page).first()).toContainText("cannot save");
  // Another page's save tries again with whatever is waiting.
  await textbox(await open(page, "/words"), "Word list").fill("cat");
  expect(await stored(page)).toMatchObject(odd);
});
