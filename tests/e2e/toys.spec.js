import { alert, cells, command, expect, open, press, status, test, textbox, transcript } from "./support.js";

test("Nim: the example, on the stones and in the console", async ({ page }) => {
  await command(await open(page, "/nim"), "ten");
  await expect(alert(page)).toContainText("not a whole number");
  await expect(textbox(page, "Command")).toHaveValue("ten");
  await command(page, "10", "1");
  await press(page, "Take 2");
  await page.reload();
  await page.locator(".stone.in-reach").last().click();
  await press(page, "Undo");
  await press(page, "Redo");
  await command(page, "1");
  await expect(transcript(page)).toContainText(
    /Computer takes 2.*You take 2.*Computer takes 1.*Computer wins.*Do you want to play again\?/s,
  );
  await expect(page.getByText("the start was already lost")).toBeVisible();
  await command(page, "YES", "3", "2", "no");
  await expect(transcript(page)).toContainText("Tally: You 1, Computer 1");
});

test("Nim: a variant from a link, and from the options", async ({ page }) => {
  await open(page, "/nim?piles=3,4,5&max=any&last=wins&first=computer");
  await expect(status(page)).toContainText("Computer takes 2 from pile 1");
  await page.getByText("Reveal the winning pattern").click();
  expect((await cells(page, "Binary columns")).at(-1)).toEqual(["XOR", "", "0", "0", "0", "0"]);
  await command(page, "2 4", "1 1");
  await expect(status(page)).toContainText("Computer wins");

  await page.getByText("Options and variants").click();
  await textbox(page, "Piles (one to six sizes)").fill("1,000,000,000");
  await page.getByRole("radio", { name: "Second person" }).check();
  await press(page, "Start this game");
  await command(page, "1000000000");
  await expect(status(page)).toContainText("Player 2 wins");
  await press(page, "Back to the usual rules");
  await command(page, "9", "3");
  await expect(alert(page)).toContainText("at most 2");
});

test("Nim: the first offer can be won, and a link does not announce the last game's result", async ({ page }) => {
  await (
    await open(page, "/nim")
  )
    .getByRole("button", { name: /stones/ })
    .first()
    .click();
  await expect(page.getByRole("radio", { name: "Perfect" })).toBeChecked();
  await command(page, "1", "2", "2");
  await expect(page.locator(".cheer.glad")).toContainText("You win");
  await open(page, "/nim?piles=3,4,5&max=any");
  await expect(page.locator(".pile")).toHaveCount(3);
  await expect(status(page)).not.toContainText("win");
});

test("elevator: the console and the panel write one transcript", async ({ page }) => {
  await command(await open(page, "/elevator"), "S", "5");
  await press(page, "Floor 3");
  await command(page, "s", "3", "s", "ten", "x");
  await press(page, "Fire alarm");
  await command(page, "q");
  const lines = (await transcript(page).textContent()).trim().split("\n");
  expect(lines.slice(0, 2)).toEqual(["> S", "> 5"]);
  expect(lines.filter((line) => !line.startsWith(">"))).toEqual([
    "Going up..2..3..4..5..Ding!",
    "Going down..4..3..Ding!",
    "You are already on floor 3.",
    "Invalid floor selection - must be between 1 and 100.",
    "Invalid selection.",
    "Danger! You must exit the building now!",
    "Going down..2..1..Ding!",
    "Goodbye.",
  ]);
  await press(page, "Start again");
  await expect(transcript(page)).not.toContainText("Going");
});

test("elevator: schedules", async ({ page }) => {
  await open(page, "/elevator?start=50&calls=82,17,43,95,24,60,8");
  expect((await cells(page, "Schedules")).map((row) => [row[0], row[2]])).toEqual([
    ["First come", "334"],
    ["Nearest first", "146"],
    ["LOOK", "132"],
    ["SCAN", "142"],
    ["C-SCAN", "193"],
    ["C-LOOK", "167"],
  ]);
});

test("elevator: the textbook's schedules, either way, with no number cut off on a phone", async ({ page }) => {
  const totals = async () => (await cells(page, "Schedules")).map((row) => Number(row[2]));
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "/elevator?start=53&calls=98,183,37,122,14,124,65,67");
  await expect(alert(page)).toContainText("top floor");
  await page.getByRole("spinbutton", { name: "Top floor" }).fill("199");
  await expect.poll(totals).toEqual([640, 236, 299, 331, 382, 322]);
  await page.getByRole("radio", { name: "Down" }).check();
  await expect(page).toHaveURL(/top=199&direction=down/);
  await page.reload();
  await expect.poll(totals).toEqual([640, 236, 208, 236, 386, 326]);
  await expect(page.locator(".paths figure")).toHaveCount(6);
  await page.goto("about:blank");
  await open(page, "/elevator?start=50&calls=82,17,43");
  await expect(page.getByRole("table", { name: "Schedules" })).toBeInViewport({ ratio: 0.95 });
  expect(await page.locator(".schedules .scroller").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("elevator: what it says is in view and true, and its pace is remembered", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await command(await open(page, "/elevator"), "s", "101");
  await expect(status(page)).toContainText("Back at the menu");
  await press(page, "Fire alarm");
  await expect(status(page)).toContainText("Danger!");
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await command(page, "q", "s");
  await expect(alert(page)).toContainText("You have quit");
  await page.getByRole("switch", { name: "Instant travel" }).uncheck();
  await page.reload();
  await expect(page.getByRole("switch", { name: "Instant travel" })).not.toBeChecked();
});

test("elevator: a call outlasts a reload in mid-travel", async ({ page }) => {
  await open(page, "/elevator");
  await page.getByRole("switch", { name: "Instant travel" }).uncheck();
  await command(page, "s", "30");
  await expect(page.getByRole("log")).toContainText("..3..");
  await page.reload();
  await expect(status(page)).toContainText("Floor 30", { timeout: 15_000 });
});

test("a double tap plays one turn in Nim, and spends one hint in the scramble", async ({ page }) => {
  await (await open(page, "/nim?piles=21")).getByRole("button", { name: "Take 2" }).dblclick();
  await page.locator(".stone.in-reach").last().dblclick();
  await expect(page.locator(".count")).toHaveText("16 stones");
  await open(page, "/scramble");
  await page.getByRole("button", { name: "Hint" }).dblclick();
  const moves = () => JSON.parse(localStorage["chalkbox:scramble"]).data.puzzles[0].moves.length;
  await expect.poll(() => page.evaluate(moves)).toBe(1);
});

test.describe("elevator, in motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("no leg takes five seconds, and the alarm interrupts one", async ({ page }) => {
    await page.clock.install();
    await open(page, "/elevator");
    await page.clock.pauseAt(Date.now() + 60_000);
    const floor = (number) => page.getByRole("button", { name: `Floor ${number}`, exact: true });
    await page.getByRole("switch", { name: "Chime" }).check();
    await floor(100).click();
    await page.clock.runFor(1000);
    await expect(floor(100)).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("img", { name: /doors closed/ })).toBeVisible();
    await page.clock.runFor(3900);
    await expect(transcript(page)).toContainText("..99..100..Ding!");

    await floor(50).click();
    await page.clock.runFor(1500);
    await press(page, "Fire alarm");
    await floor(70).click();
    await expect(alert(page)).toContainText("fire alarm is on");
    await page.clock.runFor(4900);
    await expect(transcript(page)).toContainText(/Going down[.\d]+\d\s> f\sDanger.*\sGoing down[.\d]+\.1\.\.Ding!/s);
    await expect(floor(50)).toHaveAttribute("aria-pressed", "false");
    await expect(alert(page)).toHaveCount(0);
  });

  test("leaving the page leaves no timer running", async ({ page }) => {
    await open(page, "/elevator");
    await page.evaluate(() => {
      const { setInterval, clearInterval } = window;
      window.timers = new Set();
      window.setInterval = (...values) => [...window.timers.add(setInterval(...values))].at(-1);
      window.clearInterval = (id) => window.timers.delete(id) && clearInterval(id);
    });
    await command(page, "s", "90", "s", "2");
    expect(await page.evaluate(() => window.timers.size)).toBe(1);
    await page.getByRole("link", { name: "Learn" }).click();
    await expect.poll(() => page.evaluate(() => window.timers.size)).toBe(0);
  });
});
