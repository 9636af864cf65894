import {
  alert,
  clipboard,
  download,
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

const elements = (page) => page.locator("*").count();

test("RLE: encodes live, swaps, and keeps its state in the link", async ({ page }) => {
  await open(page, "/rle");
  await expect(status(page)).toContainText("216 bits → 128 bits. Compression: 40.74%");
  const history = await page.evaluate(() => history.length);
  await textbox(page, "Input").fill("");
  await expect(page.locator("main")).not.toContainText("%");
  await page.keyboard.type("22333 &+");
  await expect(textbox(page, "Output")).toHaveValue("\\22\\33 1&1+1");
  await expect(status(page)).toContainText("grows");
  await press(page, "Swap");
  await expect(page).toHaveURL(/mode=decode/);
  await page.reload();
  await expect(page.getByRole("radio", { name: "Decode" })).toBeChecked();
  await expect(textbox(page, "Output")).toHaveValue("22333 &+");
  expect(await page.evaluate(() => history.length)).toBe(history);
  await textbox(page, "Input").fill("A99999999999999999999");
  await expect(alert(page)).toContainText("128 MiB");
});

test("RLE: notations, paired runs, and checking an answer", async ({ page }) => {
  await open(page, "/rle?text=AAAB%20%20&order=count-first&ones=omit");
  await expect(textbox(page, "Output")).toHaveValue("3AB2 ");
  await expect(group(page, "Runs").getByRole("img").last().locator("*")).toHaveText(["␣␣", "2␣"]);
  await page.getByText("Check my answer").click();
  await textbox(page, "Your answer").fill("3AB");
  await expect(page.getByText(/position 4.*last run is dropped/)).toBeVisible();
});

test("RLE: a file packs and unpacks", async ({ page }) => {
  const original = Buffer.concat([Buffer.alloc(1000, 7), Buffer.from([1, 2, 3])]);
  await upload(await open(page, "/rle"), "File to pack", "picture.bmp", original);
  await expect(page.getByText(/picture.bmp.packbits \(20 bytes\). Packing saves 98.01%/)).toBeVisible();
  await upload(page, "File to unpack", "picture.bmp.packbits", await download(page, "Download file"));
  await expect(page.getByText("→ picture.bmp (1,003 bytes)")).toBeVisible();
  expect(await download(page, "Download file")).toEqual(original);
  await upload(page, "File to unpack", "cut", [0xff, 1, 5, 1]);
  await expect(alert(page)).toContainText("offset 2");
});

test("RLE: a large paste is previewed, can be edited, and downloads whole", async ({ page }) => {
  await open(page, "/rle?text=");
  await page.evaluate(() => navigator.clipboard.writeText("AAB\n".repeat(500_000)));
  await textbox(page, "Input").press("ControlOrMeta+v");
  await expect(textbox(page, "Output")).toHaveValue(/cut here/);
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("ZZ");
  await expect(textbox(page, "Output")).toHaveValue(/^Z2A2/);
  expect(String(await download(page, "Download result")) === `Z2${"A2B1\n1".repeat(500_000)}`).toBe(true);
  await expect(page).not.toHaveURL(/text=/);
  expect(await elements(page)).toBeLessThan(500);
});

test("matrix: turns text and cells, and starts from the result", async ({ page }) => {
  await open(page, "/matrix");
  await expect(textbox(page, "Result")).toHaveValue("77\t44\t11\n88\t55\t22\n99\t66\t33");
  await textbox(page, "Matrix").fill("1 2 3\n4 5");
  await expect(alert(page)).toHaveText("Row 2 has 2 numbers, but row 1 has 3.");
  await page.getByText("Start a new grid").click();
  await page.getByRole("spinbutton", { name: "Rows" }).fill("2");
  await page.keyboard.press("Enter");
  await page.keyboard.type("1\n-2\n3\n9007199254740993");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByText("Row 1, column 2 goes to row 2, column 2.")).toBeVisible();
  await expect(textbox(page, "Result")).toHaveValue("3\t1\n9007199254740993\t-2");
  await openMatrixOptions(page);
  await page.getByRole("radio", { name: "Java" }).check();
  await press(page, "Start from the result");
  await expect(page).toHaveURL(/text=long/);
  await page.reload();
  await press(page, "Copy");
  expect(await clipboard(page)).toBe("long[][] matrix = {\n    {9007199254740993L, 3L},\n    {-2L, 1L}\n};");
});

test("matrix: a bad cell stays as typed, even in a large grid", async ({ page }) => {
  await open(page, "/matrix");
  await fillGrid(page, "200", "Fill 1, 2, 3…");
  await expect(status(page)).toContainText("200 × 200");
  await textbox(page, "Row 1, column 1").fill("");
  await page.keyboard.type("2.5\n987");
  await expect(alert(page)).toContainText("Row 1, column 1: “2.5”");
  await expect(textbox(page, "Result")).toHaveValue("");
  await textbox(page, "Row 1, column 1").fill("25");
  await expect(textbox(page, "Matrix")).toHaveValue(/^25\t987\t3\t/);
});

test("matrix: a link, a UTF-16 file, and checking an answer", async ({ page }) => {
  await open(page, "/matrix?text=1%202%203&op=ccw");
  await expect(textbox(page, "Result")).toHaveValue("3\n2\n1");
  await upload(page, "Matrix file", "m.txt", Buffer.from("\ufeffInitial matrix:\r\n1\t2\r\n3\t4\r\n", "utf16le"));
  await expect(status(page)).toContainText("2 × 2, tab-separated, title skipped");
  await page.getByText("Check my answer").click();
  await textbox(page, "Your answer").fill("3 1\n4 2");
  await expect(page.getByText("turned the other way")).toBeVisible();
});

test("matrix: the largest one shows that it is busy, stays small on the page, and downloads whole", async ({
  page,
}) => {
  await open(page, "/matrix");
  await page.evaluate(() =>
    new MutationObserver(() => (window.wasBusy ||= document.body.textContent.includes("Working…"))).observe(
      document.body,
      { subtree: true, characterData: true, childList: true },
    ),
  );
  await fillGrid(page, "2001", "Fill 1, 2, 3…");
  await expect(alert(page)).toContainText("4,000,000 cells");
  await fillGrid(page, "2000", "Fill 1, 2, 3…");
  await expect(status(page)).toContainText("2000 × 2000");
  const lines = String(await download(page, "Download result")).split("\n");
  expect([lines.length, lines[0].slice(0, 8), lines[1999].slice(-5)]).toEqual([2000, "3998001\t", "\t2000"]);
  expect(await page.evaluate(() => window.wasBusy)).toBe(true);
  expect(await elements(page)).toBeLessThan(600);
});
