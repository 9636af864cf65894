// Nim's ladder and the elevator's rush hour, and the ways to them from the home page.
import { readFileSync } from "node:fs";
import { alert, clipboard, expect, open, press, returnTo, status, stopAt, stored, test } from "./support.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { level: 2, name });
const figures = (page) => page.locator(".figures dd");

/** Makes any stop that is allowed, until everyone is there. */
async function deliverEveryone(page) {
  await page.locator(".building").waitFor();
  const floors = page.getByRole("button", { name: /^Floor / });
  for (let tries = 0; (await floors.count()) > 0; tries += 1) {
    expect(tries).toBeLessThan(100);
    await floors.nth(tries % (await floors.count())).click();
  }
}

test("the ladder is climbed from the home page, and its stars outlive a reload", async ({ page }) => {
  await link(await open(page, "/"), "Nim").click();
  await link(page, "Ladder").click();
  await press(page, "Take 2");
  await expect(status(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await page.reload();
  await press(page, "Next level");
  await press(page, "Hint");
  await expect(status(page)).toContainText("Take 1");
  await press(page, "Take 1");
  await press(page, (await page.locator(".count").textContent()) === "3 stones" ? "Take 2" : "Take 1");
  await expect(link(page, "Level 2, 2 of 3 stars")).toHaveAttribute("aria-current", "page");
  await page.goBack();
  await expect(heading(page, "Level 1")).toBeVisible();
  await open(page, "/");
  await open(page, "/nim/ladder");
  await expect(heading(page, "Level 3")).toBeVisible();
  await expect(heading(page, "5 of 36 stars")).toBeVisible();
});

test("a lost level earns nothing, says why, and can be tried again", async ({ page }) => {
  await press(await open(page, "/nim/ladder?level=8"), "Take 7 from pile 2");
  await expect(status(page)).toContainText("Computer wins");
  await expect(page.getByText(/3 from pile 2/)).toBeVisible();
  await expect(heading(page, "0 of 36 stars")).toBeVisible();
  await press(page, "Try again");
  await expect(page.locator(".count")).toHaveText(["Pile 1: 4", "Pile 2: 7"]);
});

test("rush hour compares a route with LOOK's and the best, and keeps the best score", async ({ page }) => {
  await open(page, "/elevator/rush?level=2");
  await expect(figures(page)).toHaveText(["0", "10", "7"]);
  await stopAt(page, 3);
  await expect(alert(page)).toContainText("Nobody needs to get in or out on floor 3");
  await page.getByRole("button", { name: "Floor 5," }).dblclick();
  await expect(status(page)).toHaveText("Floor 5: 1 got in. 2 still to deliver.");
  await press(page, "Undo");
  await stopAt(page, 1, 4);
  await page.reload();
  await stopAt(page, 5, 3);
  await expect(status(page)).toContainText("Perfect!");
  await press(page, "Try again");
  await stopAt(page, 5, 3, 1, 4);
  await expect(status(page)).toContainText("10 floors. It can be done in 3 fewer.");
  await expect(page.getByText("Your best here: 7 floors")).toBeVisible();
  await expect(link(page, "Level 2, 3 of 3 stars")).toBeVisible();
});

test("a second tab follows the game in hand, and the stars of other levels", async ({ page, context }) => {
  const other = await open(await context.newPage(), "/elevator/rush?level=2");
  await stopAt(await open(page, "/elevator/rush?level=2"), 1);
  await expect(figures(other).first()).toHaveText("1");
  await stopAt(other, 4, 5, 3);
  await expect(status(page)).toContainText("Perfect!");

  await open(other, "/nim/ladder?level=2");
  await press(await open(page, "/nim/ladder?level=1"), "Take 2");
  await expect(link(other, "Level 1, 3 of 3 stars")).toBeVisible();
});

test("the daily rush has a streak and a result to copy, and midnight takes nothing away", async ({ page, baseURL }) => {
  await page.clock.setFixedTime(new Date("2026-03-14T23:59"));
  await link(await open(page, "/"), "Today’s rush").click();
  await page.locator(".building").waitFor();
  await page.clock.setFixedTime(new Date("2026-03-15T00:01"));
  await returnTo(page);
  await deliverEveryone(page);
  await expect(heading(page, "2026-03-14")).toBeVisible();
  await press(page, "Play today’s new puzzle");
  await expect(heading(page, "2026-03-15")).toBeVisible();
  await deliverEveryone(page);
  await press(page, "Copy result");
  expect((await clipboard(page)).split("\n")).toEqual([
    "Chalkbox rush hour 2026-03-15",
    expect.stringMatching(/^★.. \d+ floors \(the machine \d+, best possible \d+\)$/),
    "Streak: 2 days",
    `${baseURL}#/elevator/rush?level=daily`,
  ]);
});

test("the home page leads to a game in progress, until it is finished", async ({ page }) => {
  await stopAt(await open(page, "/elevator/rush?level=2"), 1);
  await link(page, "Chalkbox").click();
  await page.reload();
  await link(page, "Go on: Rush hour").click();
  await stopAt(page, 4, 5, 3);
  await link(page, "Chalkbox").click();
  await expect(link(page, "Today’s rush")).toBeVisible();
  await expect(page.getByRole("link", { name: "Go on" })).toHaveCount(0);
});

for (const route of ["/nim/ladder", "/elevator/rush"]) {
  test(`${route} opens the first level, with a message, for a level that it lacks`, async ({ page }) => {
    await expect(alert(await open(page, `${route}?level=13`))).toContainText("13");
    await expect(heading(page, "Level 1")).toBeVisible();
  });
}

test("stored levels open as they were left, and a damaged one is reported and left alone", async ({ page }) => {
  const values = JSON.parse(readFileSync("tests/fixtures/storage-v1-levels.json", "utf8"));
  await open(page, "/");
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage[key] = JSON.stringify(value);
    localStorage["chalkbox:rush:5"] = "{oops";
  }, values);
  await open(page, "/nim/ladder?level=8");
  await expect(page.locator(".count")).toHaveText(["Pile 1: 3", "Pile 2: 4"]);
  await expect(link(page, "Level 1, 3 of 3 stars")).toBeVisible();
  await open(page, "/elevator/rush?level=2");
  await expect(figures(page).first()).toHaveText("4");
  await expect(page.getByText("Your best here: 10 floors")).toBeVisible();
  await expect(alert(page)).toContainText("damaged");
  expect((await stored(page))["chalkbox:rush:5"]).toBe("{oops");
});
