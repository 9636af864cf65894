// A teacher sets trace tables, and a pupil's score comes back.
import { answer, cells, clipboard, expect, open, press, started, status, test, textbox } from "./support.js";

test("a trace table is filled by keyboard, explained, finished after a reload, and handed in", async ({ page }) => {
  await open(page, "/practice?program=elevator&topic=trace&seed=3&questions=1");
  const typed = (await page.getByText("The user types").textContent()).match(/types (.*), q\./)[1].split(", ");
  let floor = 1;
  while (typed.length) {
    const command = typed.shift();
    const target = command === "s" ? Number(typed.shift()) : command === "f" ? 1 : floor;
    if (target >= 1 && target <= 100) floor = target;
    await page.keyboard.type(`${floor}`);
    await page.keyboard.press("Tab");
  }
  await answer(page, "99", "floor, row 6");
  await expect(status(page)).toContainText("Look again at “floor” in row 6.");
  await expect(page.locator("[aria-invalid]")).toHaveCount(1);
  await page.reload();
  await answer(page, `${floor}`, "floor, row 6");
  await press(page, "Finish");
  await answer(page, "Ana", "Your name");
  await expect(page.getByText("Your teacher does not have it yet.")).toBeVisible();
  await page.goto((await clipboard(page)).split("\n")[1]);
  await started(page);
  await expect
    .poll(() => cells(page, "Pupils"))
    .toEqual([["Ana", "Elevator: trace tables, set 3", "0 of 1, 1 in the end", "First"]]);
});

test("a set's link gives the same questions, and prints with its key on another page", async ({ page }) => {
  await open(page, "/rle/practice");
  await page.getByRole("combobox", { name: "Notation" }).selectOption("(3, X)(2, Y)");
  await expect(page.getByText("(3, X)(2, Y).").or(page.getByText("(3, X)(2, Y) becomes"))).toBeVisible();
  const given = await page.locator("pre").textContent();
  await press(page, "Copy link");
  await open(page, "/");
  await page.goto(await clipboard(page));
  await expect(page.locator("pre")).toHaveText(given);
  await expect(textbox(page, "Your answer")).toBeVisible();
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(page.locator(".worksheet section").last()).toContainText("Answer key");
});
