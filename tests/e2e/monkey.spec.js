// Random clicks, keys, reloads and Back. MONKEY_SEED picks another run, and MONKEY_STEPS a longer one.
import { expect, open, stage, started, test } from "./support.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 2026);
const CONTROLS = "main :is(button, summary, input:not([type=file]), textarea, select, [tabindex='0'], .in-reach)";
const KEYS = [
  ..."aeiostqzyf0123 -,\\",
  "Enter",
  "Enter",
  "Enter",
  "Backspace",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "End",
];
const TEXTS = [
  "",
  "0",
  "1",
  "2",
  "3",
  "7",
  "12",
  "-1",
  "1e9",
  "9".repeat(25),
  "s",
  "cat",
  "é😀\u0301",
  "A9B\\",
  "[[1,2],[3",
  "1 2\n3 4",
  '"a,b\nword;hint',
  "<b>=1",
];

/** The Park–Miller generator. */
function chooser(seed) {
  let state = seed;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

for (const scene of [
  "home",
  "hangman-form",
  "hangman",
  "hangman-length",
  "records",
  "scramble",
  "words",
  "nim-start",
  "nim-piles",
  "ladder",
  "ladder-piles",
  "elevator",
  "rush-start",
  "rush-daily",
  "rle",
  "matrix",
  "rle-bits",
  "picture",
  "rle-practice",
  "cases",
  "predicting",
]) {
  test(`${scene} survives ${STEPS} random steps`, async ({ page, faults }) => {
    test.setTimeout(60_000 + STEPS * 400);
    await page.addInitScript(() => (window.print = () => undefined));
    await open(page, "/");
    await stage(page, scene);
    const [choose, home] = [chooser(SEED), page.url()];

    const useControl = async () => {
      const [pick, text] = [choose([...Array(997).keys()]), choose(TEXTS)];
      const used = await page.locator(CONTROLS).evaluateAll(
        async (all, [pick, text]) => {
          // Of a grid of like controls, only the one that Tab reaches is as likely as any other control.
          const shown = all.filter(
            (control, index) => control.checkVisibility() && (control.tabIndex >= 0 || index % 9 === pick % 9),
          );
          const control = shown[pick % shown.length];
          if (!control) return null;
          control.focus();
          const hadFocus = document.activeElement === control;
          if (control.matches("textarea:not([readonly]), input:is([type=text], [type=number], :not([type]))")) {
            control.value = text;
            control.dispatchEvent(new InputEvent("input", { bubbles: true }));
          } else {
            control.click();
          }
          await new Promise((resolve) => setTimeout(resolve, 10));
          return hadFocus && document.activeElement === document.body ? control.outerHTML : null;
        },
        [pick, text],
      );
      expect(used, "the control after which the focus was lost").toBeNull();
    };
    const pressKey = () => page.keyboard.press(choose(KEYS));
    const wander = async () => {
      // A presentation covers the links.
      if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
      await choose([
        () => page.reload(),
        () => page.goBack(),
        () => choose([page.locator("a[href^='#']").last(), page.locator(".brand")]).click(),
      ])();
      await page.goto(home);
      await started(page);
    };

    const actions = [...Array(12).fill(useControl), ...Array(12).fill(pressKey), wander];
    for (let step = 0; step < STEPS && faults.length === 0; step += 1) await choose(actions)();
    await expect(page.locator("#failure")).toBeHidden();
  });
}
