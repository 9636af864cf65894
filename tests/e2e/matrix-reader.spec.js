import {
  alert,
  expect,
  fillGrid,
  group,
  open,
  openMatrixOptions,
  press,
  status,
  test,
  textbox,
  upload,
} from "./support.js";

const checkbox = (page, name) => page.getByRole("checkbox", { name });
const result = (page) => textbox(page, "Result");
const cell = (page, row, column) => textbox(page, `Row ${row}, column ${column}`);

async function newGrid(page, rows, button = "Enter cell by cell") {
  await fillGrid(await open(page, "/matrix"), String(rows), button);
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("each other reading is a click away, is told, and is kept in the link", async ({ page }) => {
  await textbox(await open(page, "/matrix"), "Matrix").fill("3 2\n1 2\n3 4\n5 6");
  await checkbox(page, "First row is a heading").check();
  await checkbox(page, "First column is labels").check();
  await expect(status(page)).toContainText("Line 1, as a heading: “3 2”");
  await expect(status(page)).toContainText("Column 1 of lines 2 to 4");
  await expect(page).toHaveURL(/heading=yes&labels=yes/);
  await page.reload();
  await expect(result(page)).toHaveValue("6\t4\t2");
  await openMatrixOptions(page);
  await press(page, "Start from the result");
  await expect(result(page)).toHaveValue("6\n4\n2");

  await textbox(page, "Matrix").fill("1,200\n3,400");
  await expect(result(page)).toHaveValue("3\t1\n400\t200");
  await page.getByRole("radio", { name: "Mark thousands" }).check();
  await expect(result(page)).toHaveValue("3400\t1200");
});

test("a workbook is refused beside its button, with no result, and the text is kept", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await upload(await open(page, "/matrix?text=1%202"), "Matrix file", "book.xlsx", "PK\x03\x04");
  await expect(alert(page)).toContainText("workbook");
  await expect(alert(page)).toBeInViewport();
  await expect(page.getByLabel("Matrix file")).toBeInViewport();
  await expect(result(page)).toHaveValue("");
  await press(page, "Back to my text");
  await expect(result(page)).toHaveValue("1\n2");
});

test("Tab moves through the grid, Escape leaves it, and an erased cell is named", async ({ page }) => {
  await newGrid(page, 2);
  for (const key of ["1", "Tab", "2", "Tab", "9", "Tab", "4", "Shift+Tab", "3"]) await page.keyboard.press(key);
  await expect(result(page)).toHaveValue("3\t1\n4\t2");
  await page.keyboard.press("Backspace");
  await expect(alert(page)).toHaveText("Row 2, column 1 is empty.");
  await expect(result(page)).toHaveValue("");
  await expect(page.getByRole("button", { name: "Turn it" })).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.locator(".turn-button")).toBeFocused();
});

test("a pasted block fills the grid and grows it, and can be undone", async ({ page }) => {
  await cell(await open(page, "/matrix?text=1%202%0A3%204"), 2, 2).click();
  await paste(page, "5\t6\r\n7\t8\r\n");
  await expect(textbox(page, "Matrix")).toHaveValue("1\t2\t0\n3\t5\t6\n0\t7\t8");
  await paste(page, "1\tx");
  await expect(alert(page)).toContainText("“x” is not a whole number");
  await press(page, "Undo");
  await expect(textbox(page, "Matrix")).toHaveValue("1 2\n3 4");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("typing replaces the number of a cell that is tapped", async ({ page }) => {
    await newGrid(page, 2);
    for (const column of [1, 2]) {
      await cell(page, 1, column).tap();
      await page.keyboard.type("25");
    }
    await expect(textbox(page, "Matrix")).toHaveValue("25\t25\n0\t0");
  });

  test("a large grid is numbered, and is moved about by touch", async ({ page }) => {
    await newGrid(page, 100, "Fill 1, 2, 3…");
    const sheet = group(page, "Original area");
    await sheet.scrollIntoViewIfNeeded();
    const { x, y } = await sheet.boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (let swipe = 0; swipe < 3; swipe += 1) {
      await touch("touchStart", { x: x + 80, y: y + 300 });
      for (let moved = 20; moved <= 260; moved += 20) await touch("touchMove", { x: x + 80, y: y + 300 - moved });
      await touch("touchEnd");
    }
    await expect(cell(page, 1, 1)).toBeHidden();
    await expect(async () => {
      await sheet.evaluate((sheet) => sheet.scrollTo(1e6, 1e6));
      await expect(cell(page, 100, 100)).toBeInViewport({ timeout: 500 });
    }).toPass();
    await expect(sheet.locator(".of-rows span").last()).toHaveText("100");
    await cell(page, 100, 100).tap();
    await page.keyboard.type("7");
    await expect(textbox(page, "Matrix")).toHaveValue(/\t9999\t7$/);
    await press(page, "Turn it");
    await group(page, "Turned area").scrollIntoViewIfNeeded();
    await expect(group(page, "Turned area").locator(".selected")).toBeInViewport();
  });
});

test("the keys carry on past the cells that are drawn", async ({ page }) => {
  await newGrid(page, 30);
  await page.keyboard.type(Array.from({ length: 32 }, (_, index) => index + 1).join("\n"));
  await expect(cell(page, 2, 2)).toBeFocused();
  await expect(cell(page, 2, 2)).toBeInViewport();
  await expect(textbox(page, "Matrix")).toHaveValue(/\t29\t30\n31\t32\t0/);
});
