import { readdirSync, readFileSync } from "node:fs";
import { expect, open, press, stage, test, textbox, transcript } from "./support.js";

/** How many of these elements are on each line. */
const perLine = (locator) =>
  locator.evaluateAll((elements) => {
    const tops = elements.map((element) => element.offsetTop);
    return [...new Set(tops)].map((top) => tops.filter((other) => other === top).length);
  });

test.describe("on a 360 × 640 phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const [name, last] of [
    ["hangman", "Guess"],
    ["hangman-secret", "Confirm"],
    ["hangman-form", "Start match"],
    ["alone", "Quit"],
    ["alone-found", "Next word"],
    ["scramble", "Next word"],
    ["nim", "Take 2"],
    ["elevator", "Floor 10"],
    ["ladder", "Hint"],
    ["ladder-piles", "Hint"],
    ["rush", "Undo"],
    ["rush-won", "Next level"],
  ]) {
    test(`${name} fits without scrolling`, async ({ page }) => {
      await stage(page, name);
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page.getByRole("button", { name: last, exact: true })).toBeInViewport({ ratio: 1 });
      await expect(page.locator("body")).toHaveCSS("touch-action", "manipulation");
    });
  }

  for (const [word, lines] of [
    ["butterfly", [9]],
    ["strawberry", [5, 5]],
    ["refrigerator", [6, 6]],
    ["orange juice", [6, 5]],
    ["sea anemone", [3, 7]],
  ]) {
    test(`the tiles of ${word} lie in lines of ${lines}`, async ({ page }) => {
      await textbox(await open(page, "/words"), "Word list").fill(word);
      await press(page, "Play scramble");
      await expect.poll(() => perLine(page.locator(".tile"))).toEqual(lines);
      await expect(page.getByRole("button", { name: "Quit" })).toBeInViewport({ ratio: 1 });
    });
  }

  test("the transcript never wraps in the middle of a floor", async ({ page }) => {
    await stage(page, "elevator");
    const leg = transcript(page).getByText("..42..Ding!");
    const lineStarts = await leg.evaluate((line) => {
      const starts = new Map();
      const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      for (let before = ""; texts.nextNode();) {
        for (const [at, character] of [...texts.currentNode.data.trimEnd()].entries()) {
          const range = new Range();
          range.setStart(texts.currentNode, at);
          range.setEnd(texts.currentNode, at + 1);
          const { top } = range.getBoundingClientRect();
          if (!starts.has(top)) starts.set(top, before + character);
          before = character;
        }
      }
      return [...starts.values()];
    });
    expect(lineStarts.length).toBeGreaterThan(2);
    expect(lineStarts.filter((pair) => /\d\d/.test(pair))).toEqual([]);
  });

  test("the car is larger than its panel of floors", async ({ page }) => {
    await open(page, "/elevator");
    const [scene, panel] = await Promise.all([".scene", ".panel"].map((part) => page.locator(part).boundingBox()));
    expect(scene.height).toBeGreaterThan(2 * panel.height);
  });

  test("each link in the header has a label that can be seen", async ({ page }) => {
    const labels = (await open(page, "/practice")).locator("header nav a:visible");
    await expect(labels).toHaveCount(4);
    for (const label of await labels.all()) await expect(label).toBeInViewport({ ratio: 1 });
  });

  test("a tap on one of four piles leaves the page where it is", async ({ page }) => {
    await open(page, "/nim?piles=9,8,7,6&max=any&last=wins");
    await page.evaluate(() => scrollTo(0, 120));
    await page.getByRole("button", { name: "Take 1 from pile 4" }).tap();
    await expect(page.getByRole("status")).toContainText("Computer takes");
    expect(await page.evaluate(() => scrollY)).toBe(120);
  });

  test("the header stays on one line at 200% text size", async ({ page }) => {
    await open(page, "/practice");
    await page.locator("html").evaluate((html) => (html.style.fontSize = "200%"));
    const boxes = await Promise.all(
      (await page.locator("header :is(a, button):visible").all()).map((one) => one.boundingBox()),
    );
    expect(boxes).toHaveLength(6);
    expect(Math.max(...boxes.map((box) => box.y))).toBeLessThan(Math.min(...boxes.map((box) => box.y + box.height)));
  });
});

for (const route of ["/nim?piles=3,4,5,7&max=any", "/elevator"]) {
  test(`in a narrow window with a keyboard, ${route} opens on the game and takes typing`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 480 });
    await expect(textbox(await open(page, route), "Command")).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

for (const forcedColors of ["none", "active"]) {
  test(`a key of the secret word gives no sign of being pressed, with forced colours ${forcedColors}`, async ({
    page,
  }) => {
    await page.emulateMedia({ forcedColors });
    await stage(page, "hangman-secret");
    await page.mouse.move(0, 0);
    const keys = page.locator(".blind");
    const untouched = await keys.screenshot();
    await keys.getByRole("button", { name: "Q" }).hover();
    await page.mouse.down();
    expect((await keys.screenshot()).equals(untouched)).toBe(true);
  });
}

test.describe("in forced colours", () => {
  test.use({ forcedColors: "active" });

  const style = (locator, property) =>
    locator.first().evaluate((element, property) => getComputedStyle(element)[property], property);

  for (const [scene, one, other, property] of [
    ["nim", "nav [aria-current]", "nav a:not([aria-current])", "borderBottomColor"],
    ["nim", ".stone:not(.gone)", ".stone.gone", "backgroundColor"],
    ["hangman", ".keys .hit", ".keys button:not([class])", "borderTopStyle"],
    ["rle", "label:has(:checked)", "label:has([type=radio]:not(:checked))", "borderTopWidth"],
  ]) {
    test(`${one} can be told from ${other}`, async ({ page }) => {
      await stage(page, scene);
      expect(await style(page.locator(one), property)).not.toBe(await style(page.locator(other), property));
    });
  }

  test("a chosen radio button shows when it has the focus", async ({ page }) => {
    const chosen = (await open(page, "/rle")).locator(".direction label:has(:checked)");
    await expect(chosen).toHaveCSS("outline-style", "none");
    await page.getByRole("radio", { name: "Encode" }).press("ArrowRight");
    await expect(chosen).toHaveCSS("outline-style", "solid");
  });
});

test("with “How it works” open, printing gives the algorithm and no controls", async ({ page }) => {
  await press(await open(page, "/hangman"), "How it works");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("figure", { name: "Flowchart" })).toBeVisible();
  await expect(page.locator(":is(a, button, input):visible")).toHaveText(["How it works"]);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("only the stones of the last two moves leave, the computer's later", async ({ page }) => {
    await open(page, "/nim?piles=12");
    await press(page, "Take 1");
    await press(page, "Take 1");
    await expect(page.locator(".stone.gone")).toHaveCount(5);
    await expect(page.locator(".stone.leaving")).toHaveClass([/late/, /late/, /leaving$/]);
  });

  test("the grid turns when the operation changes, turns back, and stands still for typing", async ({ page }) => {
    const grid = (await open(page, "/matrix")).locator(".grid");
    await page.getByRole("radio", { name: "Counter-clockwise" }).check();
    await expect(grid).toHaveCSS("animation-name", "turn");
    await expect(grid).toHaveCSS("--angle", "90deg");
    await press(page, "Turn it back");
    await expect(grid).toHaveCSS("--angle", "-90deg");
    await textbox(page, "Matrix").fill("5");
    await expect(grid).toHaveCSS("animation-name", "none");
  });
});

// Every sheet is on every page, so it would restyle the other.
test("no page's sheet styles a bare class that another page's sheet has", () => {
  // Word practice builds on both games' sheets.
  const names = readdirSync("styles/pages").filter((name) => name !== "practice.css");
  const sheets = names.map((name) => ({ name, text: readFileSync(`styles/pages/${name}`, "utf8") }));
  const clashes = sheets.flatMap((sheet) => {
    const others = sheets.filter((other) => other !== sheet);
    const classes = [...sheet.text.matchAll(/^\.([\w-]+)(?: \{|,)$/gm)].map((match) => match[1]);
    const has = (name) => (other) => new RegExp(`(?<!:has\\()\\.${name}(?![\\w-])`).test(other.text);
    return classes.flatMap((name) => others.filter(has(name)).map((other) => `.${name}: ${sheet.name}, ${other.name}`));
  });
  expect(clashes).toEqual([]);
});

for (const [route, field, text, button] of [
  ["/words", "Word list", "cat", "Play scramble"],
  ["/rle?mode=decode", "Input", "A2", "Download result"],
  ["/matrix", "Matrix", "1 2", "Download result"],
]) {
  test(`${route} has no dead buttons while there is nothing to act on`, async ({ page }) => {
    await textbox(await open(page, route), field).fill(text);
    await expect(page.getByRole("button", { name: button })).toBeVisible();
    await textbox(page, field).fill("3?");
    await expect(page.getByRole("button", { name: button })).toBeHidden();
    await expect(page.locator("button[aria-disabled]")).toHaveCount(0);
  });
}
