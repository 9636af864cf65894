// A student finds an assignment, downloads it, and prints it.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { download, expect, go, open, test } from "./support.js";

async function project(page) {
  const path = test.info().outputPath("project.zip");
  writeFileSync(path, await download(page, "Download project"));
  return execFileSync("unzip", ["-Z1", path], { encoding: "utf8" }).trim().split("\n");
}

test("home leads to a report's parts in order, and to a project in the chosen language", async ({ page }) => {
  await open(page, "/");
  await page.locator("li.elevator").getByRole("link", { name: "Code and flowchart" }).click();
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
  expect(await project(page)).toEqual(expect.arrayContaining(files));

  await page.getByRole("combobox", { name: "Language" }).selectOption("Python");
  await expect(page.locator("h3")).toHaveText(["elevator_driver.py", "elevator.py"]);
  expect(String(await download(page, "Download program"))).toMatch(/class Elevator:.*class ElevatorDriver:/s);
});

test("code=off leaves the code out of the page and the project", async ({ page }) => {
  await open(page, "/nim?code=off");
  await go(page, "/assignment?program=nim");
  await expect(page.getByRole("figure", { name: "Flowchart" })).toBeVisible();
  await expect(page.getByText(/^(Code|Language|Download program)$/)).toHaveCount(0);
  const files = await project(page);
  expect([files.includes("01.in"), files.includes("Nim.java")]).toEqual([true, false]);
});

test("a print has no controls, and has the steps only if they are asked for", async ({ page }) => {
  await open(page, "/assignment?program=rle");
  await expect(page.getByRole("table")).toHaveCount(1);
  await page.getByLabel("Add a table of steps").check();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table")).toHaveCount(2);
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
});
