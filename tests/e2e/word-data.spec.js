// Scramble's word as the date or the level changes, and word data that does not come as it should.
import {
  alert,
  askLength,
  expect,
  group,
  open,
  press,
  returnTo,
  scrambleAnswer,
  solveDay,
  startMatch,
  status,
  test,
} from "./support.js";

async function setDate(page, date) {
  await page.clock.setFixedTime(new Date(`${date}T12:00`));
  await returnTo(page);
}

async function openDaily(page, date) {
  await page.clock.setFixedTime(new Date(`${date}T12:00`));
  await open(page, "/scramble?from=daily");
}

test("the daily words follow the date in an open tab, and the calendar opens a past day", async ({ page }) => {
  await openDaily(page, "2026-03-01");
  await solveDay(page);
  await expect(page.getByRole("link", { name: "Today’s rush" })).toBeVisible();
  await setDate(page, "2026-03-02");
  await expect(page.getByText("Word 1 of 5")).toBeVisible();
  await page.getByTitle("2026-03-01, won").click();
  await expect(page.getByRole("button", { name: "Copy result" })).toBeVisible();
  await page.getByTitle("2026-02-28").click();
  await expect(page.getByText("not for the streak")).toBeVisible();
});

test("a day that midnight interrupts can be finished", async ({ page }) => {
  await openDaily(page, "2026-03-01");
  await press(page, "Hint");
  const tiles = await group(page, "Scrambled word").textContent();
  await setDate(page, "2026-03-02");
  await expect(page.getByRole("link", { name: "Today’s words" })).toBeVisible();
  await expect(group(page, "Scrambled word")).toHaveText(tiles);
});

test("a word that a change of level has replaced can be brought back", async ({ page }) => {
  const word = await scrambleAnswer(await open(page, "/scramble"));
  await press(page, "Hint");
  await page.getByText("Level and category").click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await expect.poll(() => scrambleAnswer(page)).not.toBe(word);
  await press(page, "Bring it back");
  await expect.poll(() => scrambleAnswer(page)).toBe(word);
});

test("Sharp plays on when its list hangs", async ({ page }) => {
  await page.route("**/valid.txt*", () => undefined);
  await (await open(page, "/hangman")).getByText("Options", { exact: true }).click();
  await page.getByRole("radio", { name: "Sharp" }).check();
  await press(page, "Play the computer");
  await askLength(page, 5);
  await page.keyboard.type("abcdefghijklmnopqrstuvwxyz");
  await press(page, "Next round");
  await expect(status(page)).toContainText(/of \d letters/);
  await page.keyboard.type(`${"e".repeat((await status(page).textContent()).match(/of (\d) letters/)[1])}\n`);
  await expect(status(page)).toContainText("Computer wins", { timeout: 20_000 });
  await expect(page.getByRole("button", { name: "Retry" })).toBeVisible();
});

const USES = {
  "dictionary.txt": [(page) => open(page, "/scramble"), (page) => group(page, "Scrambled word")],
  "valid.txt": [async (page) => startMatch(await open(page, "/hangman")), (page) => page.getByText("Word length")],
};

for (const [file, [begin, sign]] of Object.entries(USES)) {
  const pattern = `**/${file}*`;

  async function expectRetryToRecover(page, mend) {
    await expect(alert(page)).toContainText("could not be loaded", { timeout: 15_000 });
    await mend?.();
    const fetched = page.waitForResponse(pattern);
    await press(page, "Retry");
    await (await fetched).finished();
    await expect(sign(page)).toBeVisible();
    await expect(alert(page)).toHaveCount(0);
  }

  test(`${file} that hangs is given up on, and Retry recovers`, async ({ page }) => {
    // The first request is never answered. Taking its route away would let it through.
    let requests = 0;
    await page.route(pattern, (route) => (requests += 1) > 1 && route.continue());
    await begin(page);
    await expectRetryToRecover(page);
  });

  for (const [fault, body] of Object.entries({ "an error page": "<!doctype html>\n<h1>Oops</h1>\n", empty: "" })) {
    test(`${file} that is ${fault} is reported, and Retry recovers`, async ({ page }) => {
      await page.route(pattern, (route) => route.fulfill({ body, headers: { "cache-control": "max-age=600" } }));
      await begin(page);
      await expectRetryToRecover(page, () => page.unroute(pattern));
    });
  }
}
