// A student finds an assignment, writes it with help, and prints it.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { download, expect, go, open, press, rows, test, upload } from "./support.js";

/** Unzips a download into the test's own folder, and returns its files' names. */
async function unzip(page, button) {
  const path = test.info().outputPath("project.zip");
  writeFileSync(path, await download(page, button));
  execFileSync("unzip", ["-qo", path, "-d", test.info().outputPath()]);
  return execFileSync("unzip", ["-Z1", path], { encoding: "utf8" }).trim().split("\n");
}

test("a starter's results lead to the help for the first method that it lacks, a step at a time", async ({ page }) => {
  await open(page, "/assignment?program=rle");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Python");
  await expect(page.getByRole("button", { name: "Download project" })).toHaveCount(0);
  await unzip(page, "Download starter");
  execFileSync("python3", ["run.py", "--", "python3", "rle.py"], { cwd: test.info().outputPath() });
  await page.getByRole("link", { name: "Test your program" }).click();
  await upload(page, "Results files", "results.json", readFileSync(test.info().outputPath("results.json")));
  await rows(page, "Test cases").nth(1).getByRole("link", { name: "Steps on this input" }).click();
  await expect(page.getByText("Step 1 of 5")).toBeVisible();
  await page.goBack();
  await rows(page, "Test cases").first().getByRole("link", { name: "Help with its method" }).click();
  await expect(page.getByText('"AAB" gives true')).toBeInViewport();
  await expect(page.getByRole("list", { name: "Pseudocode" })).toHaveCount(0);
  await press(page, "Show its pseudocode is_letters");
  await expect(page.getByRole("figure", { name: "Flowchart" })).toBeVisible();
  await press(page, "Show its code is_letters");
  await expect(page.getByRole("list", { name: "Code of is_letters" })).toContainText("isalpha");
});

test("the model answer has a report's parts in order, and a project in the chosen language", async ({ page }) => {
  await press(await open(page, "/assignment?program=elevator"), "Show the model answer");
  await expect(page.locator("h2")).toHaveText([
    "Specification",
    "Pseudocode",
    "Flowchart",
    "Code",
    "Sample run",
    "Test cases",
  ]);
  await expect(page.locator("h3")).toHaveText(["ElevatorDriver.java", "Elevator.java"]);
  await expect(page.locator(".source .keyword").first()).toHaveText("import");
  const files = ["ElevatorDriver.java", "Elevator.java", "01.in", "01.out", "Run.java", "run.py", "README.txt"];
  expect(await unzip(page, "Download project")).toEqual(expect.arrayContaining(files));

  await page.getByRole("combobox", { name: "Language" }).selectOption("Python");
  await expect(page.locator("h3")).toHaveText(["elevator_driver.py", "elevator.py"]);
  expect(String(await download(page, "Download program"))).toMatch(/class Elevator:.*class ElevatorDriver:/s);
});

test("code=off leaves the code out of the help, the page and the project, and keeps the starter", async ({ page }) => {
  await open(page, "/nim?code=off");
  await go(page, "/assignment?program=nim&method=move");
  await press(page, "Show its pseudocode move");
  await expect(page.getByRole("button", { name: "Close the help move" })).toBeVisible();
  expect(await unzip(page, "Download starter")).toContain("Nim.java");
  await press(page, "Show the model answer");
  await expect(page.getByRole("figure", { name: "Flowchart" })).toBeVisible();
  await expect(page.getByText(/^(Code|Download program)$/)).toHaveCount(0);
  const files = await unzip(page, "Download project");
  expect([files.includes("01.in"), files.includes("Nim.java")]).toEqual([true, false]);
});

test("a print has no controls, is a short handout at first, and has the steps only on request", async ({ page }) => {
  await open(page, "/assignment?program=hangman");
  await page.getByText("Hangman.play", { exact: true }).waitFor();
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(2);
  await press(page, "Show the model answer");
  await expect(page.getByRole("table")).toHaveCount(1);
  await page.getByLabel("Add a table of steps").check();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table")).toHaveCount(2);
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
});
