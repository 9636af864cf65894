// A teacher marks a class: from "Download cases", through the runner, to the table and its export.
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import {
  alert,
  answer,
  cells,
  download,
  expect,
  open,
  press,
  resultBox,
  rows,
  status,
  test,
  upload,
} from "./support.js";

async function runClass(page, info, program, students) {
  const folder = info.outputPath("cases");
  writeFileSync(`${folder}.zip`, await download(page, "Download cases"));
  execFileSync("unzip", [`${folder}.zip`, "-d", folder]);
  for (const file of students) cpSync(`tests/students/${program}/${file}`, `${folder}/class/${file}`);
  execFileSync("python3", ["run.py", "--class", "class"], { cwd: folder });
  return `${folder}/results.json`;
}

test("a class is run, settled, opened by student, exported and cleared", async ({ page }, info) => {
  await (await open(page, "/tests?program=nim&seed=7")).getByRole("link", { name: "Mark a class" }).click();
  await expect(page.getByText("python3 run.py --class")).toBeVisible();
  const results = await runClass(page, info, "nim", ["pebbles.py", "cailloux.c", "last_one.py"]);
  await page.getByLabel("Results files").setInputFiles(results);
  await expect(status(page)).toHaveText("3 students. 2 need a look.");
  await expect(page.getByRole("heading", { name: /^To settle: cailloux/ })).toBeVisible();
  await press(page, "Yes");
  await press(page, "Yes");
  await expect.poll(async () => (await cells(page, "Class"))[1].slice(0, 2)).toEqual(["cailloux", "12 of 12"]);

  await page.getByRole("link", { name: "cailloux" }).click();
  await page.reload();
  await expect(rows(page, "Test cases").first()).toContainText("Pass. Your choice.");
  await expect(rows(page, "Test cases").nth(1)).toContainText("Pass. By your choice in case 1.");
  await rows(page, "Test cases").nth(1).getByRole("button", { name: "Overrule" }).dblclick();
  await expect(rows(page, "Test cases").nth(1)).toContainText("Fail. Your choice.");
  await page.getByText("Rename or remove").click();
  await answer(page, "Zoé", "Name");
  await expect(page).toHaveURL(/student=Zo%C3%A9$/);
  await page.goBack();
  expect(String(await download(page, "Export marks"))).toContain("\r\npebbles,,25,25,25,25,100,");
  expect(String(await download(page, "Download feedback"))).toContain("Zoé.txt");
  await press(page, "Clear the class");
  await expect(rows(page, "Class")).toHaveCount(0);
  await press(page, "Undo");
  await expect(rows(page, "Class")).toHaveCount(3);
});

test("a convention is accepted for the class, and a program that was not run has no count", async ({ page }) => {
  await (await open(page, "/tests")).getByLabel("Results files").setInputFiles("tests/fixtures/results-v2.json");
  await press(page, "Accept for the class");
  await expect(rows(page, "Class")).toHaveText([
    /^Ben \(510002\)Not run–––It has no/,
    /^Ana Li \(510001\)9 of 95050100/,
  ]);
  await upload(page, "Results files", "submissions.zip", "PK");
  await expect(alert(page)).toContainText("Give it to run.py with --class");
});

test("a file past the limit is refused by name", async ({ page }, info) => {
  writeFileSync(info.outputPath("huge.json"), Buffer.alloc(101 * 2 ** 20));
  await (await open(page, "/tests")).getByLabel("Results files").setInputFiles(info.outputPath("huge.json"));
  await expect(alert(page)).toContainText("“huge.json” is past the limit of 100 MiB");
});

test("a word game's case is settled against its checklist, and the choice can be changed", async ({ page }) => {
  await resultBox(await open(page, "/tests?program=scramble"), 2).fill("You got it");
  const row = rows(page, "Test cases").nth(1);
  await expect(row).toContainText(/Can't tell.*Is “rose” called right\?/);
  await row.getByRole("button", { name: "No" }).dblclick();
  await expect(row).toContainText("Fail. Your choice.");
  await row.getByRole("button", { name: "Change" }).click();
  await row.getByRole("button", { name: "Yes to all" }).click();
  await page.reload();
  await expect(status(page)).toContainText("Required: 1 of 8 passed");
});

test("an option changes the cases and the link", async ({ page }) => {
  await (await open(page, "/tests?program=elevator")).getByText("Options").click();
  await page.getByRole("combobox", { name: "Floors" }).selectOption("10");
  await expect(page).toHaveURL(/floors=10$/);
  await expect(rows(page, "Test cases").nth(6)).toContainText("between 1 and 10.");
});
