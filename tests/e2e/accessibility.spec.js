import axe from "axe-core";
import {
  expect,
  group,
  open,
  openPanels,
  scenes,
  scrambleAnswer,
  stage,
  status,
  test,
  textbox,
  transcript,
} from "./support.js";

/** Only colours differ between the themes, so the dark one is scanned for those alone. */
async function expectNoViolations(page, rules = {}) {
  await page.evaluate(axe.source);
  for (const [colorScheme, options] of [
    ["light", { rules: { ...rules, "target-size": { enabled: true } } }],
    ["dark", { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } }],
  ]) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(async (options) => {
      const { violations } = await window.axe.run({ ...options, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    }, options);
    expect(faults, colorScheme).toEqual([]);
  }
}

async function expectNoSidewaysScroll(page) {
  for (const [width, fontSize] of [
    [320, "100%"],
    [320, "200%"],
    [800, "200%"],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    const overflow = await page.locator("html").evaluate((html, fontSize) => {
      html.style.fontSize = fontSize;
      return html.scrollWidth - html.clientWidth;
    }, fontSize);
    expect(overflow, `${width} px at ${fontSize}`).toBeLessThanOrEqual(0);
  }
}

for (const name of Object.keys(scenes)) {
  test(`${name} passes axe and never scrolls sideways`, async ({ page }) => {
    // A window that has the whole screen cannot be resized.
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await stage(page, name);
    await openPanels(page);
    await page.evaluate(() => scrollTo(0, 0));
    await expectNoViolations(page);
    await expectNoSidewaysScroll(page);
  });
}

test("a download that has failed passes axe and never scrolls sideways", async ({ page, faults }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("#/nim");
  await page.getByRole("alert").waitFor();
  // The heading comes with the page, and outside scripts take it as the sign that the page is ready.
  await expectNoViolations(page, { "page-has-heading-one": { enabled: false } });
  await expectNoSidewaysScroll(page);
  faults.length = 0;
});

test.describe("by keyboard alone", () => {
  async function tabTo(page, target) {
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses += 1) {
      expect(presses).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
    await expect(target).not.toHaveCSS("outline-style", "none");
  }

  async function activate(page, name) {
    await tabTo(page, page.getByRole("button", { name, exact: true }));
    await page.keyboard.press("Enter");
    await expect(page.locator("main :focus")).toHaveCount(1);
  }

  test("hangman", async ({ page }) => {
    await open(page, "/hangman");
    await page.keyboard.type("Ana\n3\ncat\n");
    await activate(page, "Start guessing");
    await expect(group(page, "Letters")).toBeFocused();
    await page.keyboard.type("cat");
    await activate(page, "End match");
    await expect(status(page)).toContainText("P2 wins the match");
  });

  test("quick typing loses no key on a slow device", async ({ page, context }) => {
    await open(page, "/hangman");
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 10 });
    await page.keyboard.type("Ana\n11\ncomposition");
    await expect(group(page, "Secret word")).toHaveText("***********");
  });

  test("scramble", async ({ page }) => {
    await page.keyboard.type(`${await scrambleAnswer(await open(page, "/scramble"))}\n`);
    await expect(status(page)).toContainText("Correct");
    await activate(page, "Next word");
    await expect(textbox(page, "Your answer")).toBeFocused();
    await expect(status(page)).toContainText(/The letters are \w, \w, \w/);
  });

  test("Nim", async ({ page }) => {
    await open(page, "/nim");
    await page.keyboard.type("6\n2\n");
    await activate(page, "Take 2");
    await expect(status(page)).toContainText("You win");
  });

  test("the ladder", async ({ page }) => {
    await open(page, "/nim/ladder?level=1");
    await activate(page, "Take 2");
    await activate(page, "Next level");
    await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
  });

  test("rush hour", async ({ page }) => {
    await open(page, "/elevator/rush");
    for (const floor of [2, 4, 3, 1]) await activate(page, new RegExp(`^Floor ${floor},`));
    await activate(page, "Next level");
    await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
  });

  test("elevator", async ({ page }) => {
    await open(page, "/elevator");
    await tabTo(page, page.getByRole("button", { name: "Floor 1", exact: true }));
    for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await tabTo(page, textbox(page, "Command"));
    await page.keyboard.type("q\n");
    await expect(transcript(page)).toContainText("..12..Ding!\n> q\nGoodbye");
  });

  for (const [route, input, text, output, result] of [
    ["/rle", "Input", "AAB", "Output", "A2B1"],
    ["/matrix", "Matrix", "1 2", "Result", "1\n2"],
  ]) {
    test(route, async ({ page }) => {
      await tabTo(await open(page, route), textbox(page, input));
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(text);
      await expect(textbox(page, output)).toHaveValue(result);
      await activate(page, "How it works");
    });
  }
});
