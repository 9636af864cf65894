// A student checks their own program: one answer beside a tool, or a whole pack of test cases.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import {
  alert,
  checkAnswer,
  clipboard,
  download,
  expect,
  fillStorage,
  leaveAndReturn,
  open,
  openMatrixOptions,
  press,
  resultBox,
  rows,
  status,
  test,
  textbox,
  upload,
} from "./support.js";

const verdict = (page) => page.locator(".marking");
const link = (page, name) => page.getByRole("link", { name, exact: true });

test("RLE: a whole run is read, and a doubt is settled by the input that is offered", async ({ page }) => {
  await checkAnswer(await open(page, "/rle?text=AAABCC"), "Enter a string: AAABCC\nOutput: A3B1C2\nCompression: 0.0%");
  await expect(verdict(page)).toContainText(/Correct.*percentage is right/);
  await expect(verdict(page).locator("mark")).toHaveText(["A3B1C2", "0.0%"]);
  await textbox(page, "Input").fill("AAABCCD");
  await textbox(page, "Your answer").fill("A3B1C2");
  await expect(verdict(page)).toContainText(/these 2 mistakes.*last run is dropped.*never read/);
  await press(page, "Use that input");
  await expect(textbox(page, "Input")).toHaveValue("AAABBCCAA");
  await textbox(page, "Your answer").fill("A3B2C2");
  await expect(verdict(page).getByRole("listitem")).toHaveText([/last run is dropped/]);
  await press(page, "Undo");
  await expect(textbox(page, "Input")).toHaveValue("AAABCCD");
});

test("RLE: an answer in another style is right, and its style is offered", async ({ page }) => {
  await checkAnswer(await open(page, "/rle?text=RRRBB"), "3R 2B");
  await expect(verdict(page)).toContainText(/Correct.*spaced style, count first/);
  await press(page, "Use that style");
  await expect(textbox(page, "Output")).toHaveValue("3R 2B");
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("RLE: a file's final line break is not held against an answer", async ({ page }) => {
  await upload(await open(page, "/rle"), "Open text file", "input.txt", "AAABCC\n");
  await expect(textbox(page, "Input")).toHaveValue("AAABCC\n");
  await checkAnswer(page, "A3B1C2");
  await expect(verdict(page)).toContainText(/Correct.*line break/);
});

test("matrix: the second matrix of a run is checked, and the verdict follows the input", async ({ page }) => {
  const run =
    "Initial matrix:\n1 2\n3 4\nMatrix rotated 90 degrees:\n3 1\n4 2\nBUILD SUCCESSFUL (total time: 0 seconds)";
  await checkAnswer(await open(page, "/matrix?text=1%202%0A3%204"), run);
  await expect(verdict(page)).toContainText("Correct");
  await expect(verdict(page).locator("mark")).toHaveText(["3 1", "4 2"]);
  await textbox(page, "Matrix").fill("3 1\n4 2");
  await expect(verdict(page)).toContainText("unchanged");
  await page.reload();
  await page.getByText("Check my answer").click();
  await expect(textbox(page, "Your answer")).toHaveValue(run);
});

for (const [route, box] of [
  ["/rle", "Input"],
  ["/matrix", "Matrix"],
]) {
  test(`${route}: "Copy link" gives the page as it stands`, async ({ page, context }) => {
    await textbox(await open(page, route), box).fill("1 2\n3 4");
    if (route === "/matrix") await openMatrixOptions(page);
    await press(page, "Copy link");
    await expect(status(page)).toContainText("Copied.");
    const other = await context.newPage();
    await other.goto(await clipboard(page));
    await expect(textbox(other, box)).toHaveValue("1 2\n3 4");
  });
}

for (const program of ["nim", "elevator", "rle", "matrix"]) {
  test(`${program} links to its test cases, which its expected results pass`, async ({ page }) => {
    await link(await open(page, `/assignment?program=${program}`), "Test your program").click();
    await expect(page).toHaveURL(new RegExp(`#/tests\\?program=${program}&seed=1$`));
    const expected = await rows(page, "Test cases").locator("td:nth-child(3)").allTextContents();
    for (const [index, text] of expected.entries()) await resultBox(page, index + 1).fill(text);
    await expect(status(page)).toHaveText(/^Required: (\d+) of \1 passed. Extra: (\d) of \2 passed.$/);
    await page.goBack();
    await expect(link(page, "Test your program")).toBeVisible();
  });
}

test("one mistake explains the failures, and entries outlive a reload, new cases and another tab", async ({
  page,
  context,
}) => {
  await link(await open(page, "/learn"), "Test your program").click();
  await link(page.getByRole("group", { name: "Program" }), "Elevator").click();
  await expect(page).toHaveURL(/program=elevator/);
  await resultBox(page, 2).fill("Up: 2 3\nDown: 2 1\nUp: 2");
  await resultBox(page, 3).fill(`${Array.from({ length: 97 }, (_, at) => at + 2).join(" ")}\nNo such floor\n99`);
  const summary = /^Required: 1 of 9 passed, 1 failed, 7 to do.*explains every failure: The top floor is refused.$/;
  await expect(status(page)).toHaveText(summary);
  await leaveAndReturn(page);
  await expect(status(page)).toHaveText(summary);

  const other = await context.newPage();
  await other.goto(page.url());
  await resultBox(other, 5).fill("Danger! 2 3");
  await expect(resultBox(page, 5)).toHaveValue("Danger! 2 3");
  await press(page, "New random cases");
  await expect(status(page)).toContainText("0 of 9 passed, 9 to do.");
  await link(page, "seed 1").click();
  await expect(status(page)).toContainText("2 of 9 passed, 1 failed");
  expect(String(await download(page, "Export CSV"))).toMatch(/No such floor\n99",Fail,.*The top floor is refused/);
  expect(String(await download(page, "Export Markdown"))).toContain("| Up: 2 3<br>Down: 2 1<br>Up: 2 | Pass |");
});

test("a bad link and full storage are reported, and the cases still work", async ({ page }) => {
  await fillStorage(await open(page, "/tests?program=dice&seed=x"));
  await expect(alert(page)).toContainText(/“dice”.*“seed”/);
  await resultBox(page, 2).fill("A1 -100%");
  await expect(alert(page)).toContainText("cannot save");
  await expect(status(page)).toContainText("1 of 9 passed");
});

for (const [program, input, output] of [
  ["rle", "AAAAABBBBBBBCCBBBAABBCCCCCS\n", /^A5B7C2B3A2B2C5S1\n40.74%\n$/],
  ["matrix", "3\n11 22 33\n44 55 66\n77 88 99\n", /^77\t44\t11\n88\t55\t22\n99\t66\t33\n$/],
  ["nim", "10\n1\n2\n1\n1\nn\n", /^You take 1\nComputer takes 2\n.*\nComputer wins\nDo you want to play again\?\n$/s],
  ["elevator", "s\n5\ns\n3\ns\n3\nf\nq\n", /^Going up..2..3..4..5..Ding!\n.*now!\nGoing down..2..1..Ding!\n$/s],
]) {
  test(`${program}: unzip opens the cases`, async ({ page }, info) => {
    const [zip, folder] = [info.outputPath("cases.zip"), info.outputPath("cases")];
    writeFileSync(zip, await download(await open(page, `/tests?program=${program}&seed=7`), "Download cases"));
    execFileSync("unzip", [zip, "-d", folder]);
    const inputs = await rows(page, "Test cases").locator("td:nth-child(2)").allTextContents();
    const names = inputs.map((_, index) => String(index + 1).padStart(2, "0"));
    const read = (name) => readFileSync(`${folder}/${name}`, "utf8");
    const cases = names.flatMap((name) => [`${name}.in`, `${name}.out`]);
    expect(readdirSync(folder)).toEqual([...cases, "LineByLine.java", "Run.java", "cases.txt", "chalkbox", "run.py"]);
    expect(names.map((name) => read(`${name}.in`))).toEqual(inputs.map((text) => `${text}\n`));
    expect(read("01.in")).toBe(input);
    expect(read("01.out")).toMatch(output);
  });
}
