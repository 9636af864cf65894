// Run-length encoding as it is examined, its pictures, and practice by hand.
import {
  alert,
  answer,
  clipboard,
  expect,
  leaveAndReturn,
  open,
  press,
  status,
  test,
  textbox,
  upload,
} from "./support.js";

const choose = (page, name, option) => page.getByRole("combobox", { name, exact: true }).selectOption(option);
const pixel = (page, row, column) => page.locator(`#pixel-${row}-${column}`);

test("a bit string is offered as pairs, and counted in the bits that are chosen", async ({ page }) => {
  await textbox(await open(page, "/rle"), "Input").fill("0000011100000011");
  await press(page, "Write it as pairs");
  await expect(textbox(page, "Output")).toHaveValue("5 0 3 1 6 0 2 1");
  await expect(status(page)).toContainText("16 bits → 16 bits");
  await choose(page, "Bits for a count", "2");
  await expect(textbox(page, "Output")).toHaveValue("3 0 2 0 3 1 3 0 3 0 2 1");
  await choose(page, "Bits for a count", "4");
  await choose(page, "Bits for a value", "2");
  await textbox(page, "Input").fill("11111333");
  await press(page, "Swap");
  await expect(page).toHaveURL(/mode=decode.*style=pairs&value-bits=2&count-bits=4/);
  await page.reload();
  await expect(page.getByText("0101 01 0011 11")).toBeVisible();
  await expect(status(page)).toContainText("12 bits → 16 bits");
});

test("brackets are decoded as plain text until their own style is accepted", async ({ page }) => {
  await open(page, "/rle?mode=decode&order=count-first&text=(5,%20R)(3,%20B)");
  await expect(textbox(page, "Output")).toHaveValue("(,,,,, R)(,,, B)");
  await press(page, "Read it as brackets");
  await expect(textbox(page, "Output")).toHaveValue("RRRRRBBB");
});

test("a file that grows is said to", async ({ page }) => {
  await upload(await open(page, "/rle"), "File to pack", "short", "abcd");
  await expect(page.getByText("Packing makes it 25.00% larger.")).toBeVisible();
});

test("a picture is drawn by pointer and by keyboard, and has a link", async ({ page, context }) => {
  await open(page, "/rle/picture?width=4&pixels=00000000");
  await pixel(page, 0, 0).hover();
  await page.mouse.down();
  await pixel(page, 0, 2).hover();
  await page.mouse.up();
  await pixel(page, 1, 2).hover();
  await expect(textbox(page, "Runs")).toHaveValue("3 1 1 0\n4 0");
  await expect(status(page)).toContainText("8 bits → 12 bits");
  await choose(page, "Colours", "4");
  await page.getByRole("grid", { name: "Picture" }).focus();
  for (const key of ["ArrowDown", "ArrowDown", " ", "ArrowRight", "3", "7"]) await page.keyboard.press(key);
  await expect(textbox(page, "Runs")).toHaveValue("3 1 1 0\n2 0 1 1 1 3");

  await press(page, "Copy link");
  const other = await context.newPage();
  await other.goto(await clipboard(page));
  await expect(textbox(other, "Runs")).toHaveValue("3 1 1 0\n2 0 1 1 1 3");
});

test("typed runs draw a picture, which comes back after it is cut, and prints without its answer", async ({ page }) => {
  await textbox(await open(page, "/rle/picture"), "Runs").fill("");
  await page.keyboard.type("2 1 1 0\n3 9");
  await expect(alert(page)).toContainText("Row 2 has the colour “9”");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("5");
  await expect(page.getByRole("gridcell")).toHaveText([..."110555"]);
  await choose(page, "Width", "2");
  await leaveAndReturn(page);
  await expect(page.getByRole("gridcell")).toHaveText([..."1155"]);
  await page.getByRole("button", { name: "Undo" }).last().click();
  await expect(page.getByRole("gridcell")).toHaveText([..."110555"]);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid")).toBeHidden();
  await expect(page.getByRole("listitem")).toHaveText(["Row 12 11 0", "Row 23 5"]);
});

test("practice hides the answer until it has been tried, and keeps its place", async ({ page }) => {
  await open(page, "/rle/practice");
  const [given, reveal] = [
    await page.locator("pre").textContent(),
    page.getByRole("button", { name: "Show the answer" }),
  ];
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Type your answer first.");
  await expect(reveal).toHaveCount(0);
  await answer(page, "Z99");
  await leaveAndReturn(page);
  await expect(page.locator("pre")).toHaveText([given]);
  await reveal.click();
  await expect(page.locator("pre")).toHaveCount(2);
  await page.getByRole("button", { name: "Next question" }).dblclick();
  await expect(page.getByRole("heading", { name: "Question 2" })).toBeVisible();
});

test("a matrix that is turned by hand is marked right", async ({ page }) => {
  await open(page, "/matrix/practice");
  const given = (await page.locator("pre").textContent()).split("\n").map((row) => row.split("\t"));
  const transposed = given[0].map((_, column) => given.map((row) => row[column]));
  const mirrored = (rows) => rows.map((row) => row.toReversed());
  const answers = {
    "90° clockwise": mirrored(transposed),
    "counter-clockwise": transposed.toReversed(),
    "180°": mirrored(given).toReversed(),
    mirrored: mirrored(given),
    flipped: given.toReversed(),
    transposed,
  };
  const asked = await page.getByText("Write this matrix").textContent();
  const rows = answers[Object.keys(answers).find((words) => asked.includes(words))];
  await page.keyboard.type(rows.map((row) => row.join(" ")).join("\n"));
  await press(page, "Check");
  await expect(status(page)).toHaveText("✓ Correct!");
  await expect(page.getByRole("button", { name: "Next question" })).toBeFocused();
});
