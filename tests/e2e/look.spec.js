// The rules of the look: few boxes on a screen, nothing that moves by itself, and nothing under a second tap.
import { statSync } from "node:fs";
import {
  alert,
  cells,
  clipboard,
  expect,
  go,
  group,
  guessWhole,
  hold,
  open,
  playAlone,
  playRound,
  press,
  scenes,
  stage,
  started,
  startMatch,
  status,
  stopAt,
  test,
  textbox,
} from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** Returns a function that gives the sum of the page's layout shifts. */
async function watchShifts(page) {
  await page.addInitScript(() => {
    window.shifted = 0;
    const add = (list) => list.getEntries().forEach((shift) => (window.shifted += shift.value));
    new PerformanceObserver(add).observe({ type: "layout-shift", buffered: true });
  });
  return async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return page.evaluate(() => window.shifted);
  };
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const name of Object.keys(scenes).filter((name) => !/^(presenting|predicting|look)/.test(name))) {
    test(`${name} has at most one filled button and three outlined ones on its first screen`, async ({ page }) => {
      await stage(page, name);
      const weights = await page.evaluate(() => {
        scrollTo(0, 0);
        const isChoice = (one) => one.closest(".keys, .tile, .stone, .choice, .panel, .building, .levels");
        const shown = [...document.querySelectorAll("main :is(button, .button)")].filter(
          (one) => one.checkVisibility() && one.getBoundingClientRect().top < innerHeight && !isChoice(one),
        );
        const isFilled = (one) => one.matches(".primary, .danger");
        const hasEdge = ({ borderTopWidth, borderTopColor }) =>
          borderTopWidth !== "0px" && borderTopColor !== "rgba(0, 0, 0, 0)";
        const outlined = shown.filter((one) => !isFilled(one) && hasEdge(getComputedStyle(one)));
        return [shown.filter(isFilled), outlined].map((some) => some.map((one) => one.textContent));
      });
      expect([weights[0].slice(1), weights[1].slice(3)], weights.join(" | ")).toEqual([[], []]);
    });
  }

  test("the rounds fit without scrolling sideways", async ({ page }) => {
    await stage(page, "hangman-round-over");
    expect(await group(page, "Rounds area").evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0);
  });

  test("the text boxes of both tools stay put while they are typed in", async ({ page }) => {
    for (const [route, field, text] of [
      ["/rle", "Input", "AAABCDEFGHIJKLMNOPQRSTUVWXYZZZZZZZZZZZ"],
      ["/matrix", "Matrix", "1 2 3\n4 5 6"],
    ]) {
      const box = textbox(await open(page, route), field);
      const top = () => box.evaluate((box) => Math.round(box.getBoundingClientRect().top + scrollY));
      const before = await top();
      for (let length = 0; length <= text.length; length += 1) {
        await box.fill(text.slice(0, length));
        expect(await top(), text.slice(0, length)).toBe(before);
      }
    }
  });
});

for (const [screen, options] of Object.entries({ phone: PHONE, laptop: { viewport: { width: 1440, height: 900 } } })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("home shows what it remembers, and no box moves for that or for the display face", async ({ page }) => {
      await stage(page, "home-bookmarks");
      const releases = [await hold(page, "**/*.woff2"), await hold(page, "**/*.wasm")];
      await page.reload({ waitUntil: "commit" });
      await expect(page.getByRole("heading", { name: "Matrix rotation" })).toBeInViewport();
      const parts = ".home > :not(.bookmarks), .home li, .dailies > *, header a";
      const before = await boxes(page, parts);
      releases.forEach((release) => release());
      await started(page);
      expect(await page.evaluate(async () => (await document.fonts.load('bold 1em "Shantell Sans"')).length)).toBe(1);
      await expect(page.locator(".home li.nim")).toContainText("★ 3 of 36");
      await expect(page.getByRole("link", { name: "Go on: Nim" })).toBeInViewport();
      expect(await boxes(page, parts)).toEqual(before);
    });

    for (const route of ["/scramble", "/hangman/alone"]) {
      test(`the first word of ${route} moves nothing`, async ({ page }) => {
        const shifts = await watchShifts(page);
        const release = await hold(page, "**/dictionary.txt");
        await open(page, route);
        await page.evaluate(() => document.fonts.ready);
        const before = await shifts();
        release();
        await page.locator(".word").waitFor();
        expect(await shifts()).toBe(before);
      });
    }
  });
}

test("the display face is within 30 KB, and comes with its licence", async ({ request }) => {
  expect(statSync("dist/font/shantell-sans-bold.woff2").size).toBeLessThan(30_000);
  expect(await (await request.get("font/OFL.txt")).text()).toContain("SIL Open Font License");
});

for (const scene of ["hangman", "alone"]) {
  test(`${scene} has its word and all its keys on a phone that lies on its side`, async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 340 });
    await stage(page, scene);
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [".word", ".keys"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });
}

test("the second half of a double tap does nothing to whatever has come under it", async ({ page }) => {
  for (const height of [640, 680, 720, 760]) {
    await page.setViewportSize({ width: 390, height });
    await open(page, "/hangman");
    await page.getByRole("button", { name: "Start match" }).dblclick();
    await page.getByRole("button", { name: "Use this length" }).dblclick();
    await expect(group(page, "Secret word")).toHaveText("");
    await press(page, "New match");
    await press(page, "Play the computer");
    await page.getByRole("button", { name: "Use this length" }).dblclick({ delay: 60 });
    await expect(group(page, "Letters").locator(".hit, .miss")).toHaveCount(0);
    await press(page, "New match");
  }
});

test("one tap deals a word, and the streak is on the home page after a reload", async ({ page }) => {
  const word = await playAlone(await open(page, "/hangman"));
  await press(page, "Hint");
  await page.reload();
  await expect(page.locator(".definition")).not.toBeEmpty();
  await guessWhole(page, word);
  await expect(status(page)).toContainText("Streak: 1.");
  await page.getByText("Level and category").click();
  await page.getByLabel("Category").selectOption("Animals");
  await expect(page.getByRole("heading", { name: "Animals" })).toBeVisible();
  await go(page, "/");
  await page.reload();
  await expect(page.locator(".home li.hangman")).toContainText("Streak 1");
});

test("four who tie all stand on the podium, from A to Z", async ({ page }) => {
  const names = ["Ana", "Ben", "Cy", "Di"];
  await startMatch(await open(page, "/hangman"), ...names.toReversed());
  for (const round of names.keys()) {
    await playRound(page, "cat");
    await press(page, round < 3 ? "Next round" : "End match");
  }
  const podium = page.getByRole("list", { name: "Podium" });
  await expect(page.getByText("misses used")).toHaveCount(0);
  await expect(podium.locator("b")).toHaveText(names);
  await page.getByRole("link", { name: "Records" }).click();
  await expect.poll(async () => (await cells(page, "Leaderboard")).map(([name]) => name)).toEqual(names);
  await expect(podium.locator(".riser")).toHaveText(["1", "1", "1", "1"]);
});

test("another puzzle has a link, which gives a friend the same one", async ({ page, context }) => {
  await (await open(page, "/elevator/rush")).getByRole("radio", { name: "Small" }).check();
  await press(page, "Another puzzle");
  await press(page, "Copy link");
  const friend = await context.newPage();
  await friend.goto(await clipboard(page));
  await expect(friend.locator(".rush")).toMatchAriaSnapshot(await page.locator(".rush").ariaSnapshot());
  await expect(page.locator("main")).not.toContainText("LOOK");

  await stage(page, "rush-dealt");
  await stopAt(page, 2, 1, 3, 4, 5);
  await expect(status(page)).toContainText("Perfect!");
});

test("the matrix turns with its chosen cell, and the formula counts from 1", async ({ page }) => {
  await expect((await open(page, "/matrix?text=1%202%203%0A4%205%206")).locator(".worked")).toBeEmpty();
  await press(page, "Turn it");
  const turned = group(page, "Turned area").locator(".grid > *");
  await expect(turned).toHaveText([..."415263"]);
  await turned.getByText("3").click();
  await expect(page.locator(".worked p")).toHaveText([
    "Row 1, column 3 goes to row 3, column 2.",
    "(r, c) → (c, rows + 1 − r)",
    "(1, 3) → (3, 2 + 1 − 1)",
  ]);
  await press(page, "Turn it back");
  await expect(textbox(page, "Row 1, column 3")).toHaveClass("selected");
});

test("a link that leaves the text out says so", async ({ page }) => {
  await textbox(await open(page, "/rle"), "Input").fill("AB".repeat(1001));
  await press(page, "Copy link");
  await expect(status(page)).toContainText("too long for a link");
  await expect(status(page)).not.toContainText("Copied");
});

test("the order that a refusal advises is one tap away", async ({ page }) => {
  await press(await open(page, "/rle?text=3A2B&mode=decode"), "Count first");
  await expect(textbox(page, "Output")).toHaveValue("AAABB");
});

test("the picture's errors speak of colours", async ({ page }) => {
  await textbox(await open(page, "/rle/picture"), "Runs").fill("3 1 2");
  await expect(alert(page)).toHaveText("Row 1: The text ends where it should have a colour.");
});

test("only the latest offer to undo is on show", async ({ page }) => {
  await stage(page, "undo");
  await expect(page.locator(".undo")).toHaveCount(1);
  await page.getByText("Earlier changes").click();
  await press(page, "Undo deleting “Week 8”");
  await expect(page.getByRole("button", { name: "Open Week 8" })).toBeVisible();
});
