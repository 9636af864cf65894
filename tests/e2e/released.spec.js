// Opens the pages on the values that each release stored.
import { readFileSync } from "node:fs";
import { expect, go, open, press, resultBox, status, test, textbox, transcript } from "./support.js";

/** @param {"localStorage" | "sessionStorage"} storage */
async function load(page, storage, fixture) {
  const values = JSON.parse(readFileSync(`tests/fixtures/${fixture}.json`, "utf8"));
  await open(page, "/");
  await page.evaluate(
    ([storage, values]) =>
      Object.entries(values).forEach(([key, value]) => (window[storage][key] = JSON.stringify(value))),
    [storage, values],
  );
}

test("a student's results open", async ({ page }) => {
  await load(page, "localStorage", "storage-v1-results");
  await go(page, "/tests?program=rle&seed=7");
  await expect(status(page)).toContainText("1 of 9 passed, 1 failed, 1 to settle");
  await go(page, "/tests?program=elevator&seed=4294967295");
  await expect(resultBox(page, 2)).toHaveValue("2 3 2 1 2");
});

test("a tab's inputs, answer, ride, draft and Undo open", async ({ page }) => {
  await load(page, "sessionStorage", "tab-v1");
  await go(page, "/rle");
  await expect(textbox(page, "Input")).toHaveValue("AAABCCD");
  await page.getByText("Check my answer").click();
  await expect(textbox(page, "Your answer")).toHaveValue("A3B1C2D1");
  await press(page, "Undo");
  await expect(textbox(page, "Input")).toHaveValue("WWWWBBW");
  await go(page, "/matrix");
  await expect(textbox(page, "Result")).toHaveValue("4\t1\n5\t2\n6\t3");
  await go(page, "/elevator");
  await expect(transcript(page)).toContainText("Going up..2..3..4..Ding!");
  await go(page, "/words");
  await expect(textbox(page, "Word list")).toHaveValue("chien, dog\nété, summer");
});
