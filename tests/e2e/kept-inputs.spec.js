// Nothing that was typed or played in Nim, the elevator or the tools is lost by an ordinary action.
import {
  clipboard,
  command,
  download,
  expect,
  fillGrid,
  go,
  leaveAndReturn,
  open,
  press,
  test,
  textbox,
  transcript,
  upload,
} from "./support.js";

test("Nim: a game that a link or another tab has replaced can be brought back", async ({ page, context }) => {
  await command(await open(page, "/nim"), "10", "1");
  await go(page, "/nim?piles=3,4,5");
  await page.getByText("Your game was put aside").waitFor();
  await leaveAndReturn(page);
  await page.getByRole("button", { name: "Bring it back" }).first().click();
  await expect(transcript(page)).toContainText("Computer takes 2 (7 left)");

  await open(await context.newPage(), "/nim?piles=20");
  await expect(transcript(page)).not.toContainText("7 left");
  await page.getByRole("button", { name: "Bring it back" }).last().click();
  await expect(transcript(page)).toContainText("Computer takes 2 (7 left)");
});

test("RLE: what was encoded from 17 MiB of text decodes", async ({ page }) => {
  const text = Buffer.alloc(17 * 2 ** 20, "ab");
  await upload(await open(page, "/rle"), "Open text file", "large.txt", text);
  await expect(textbox(page, "Output")).toHaveValue(/^a1b1/, { timeout: 60_000 });
  await press(page, "Swap");
  await expect(textbox(page, "Output")).toHaveValue(/^abab/, { timeout: 60_000 });
  expect((await download(page, "Download result")).equals(text)).toBe(true);
});

test("RLE: a CRLF file outlives Copy, and a paste into Decode", async ({ page }) => {
  const text = "aa\r\nb\r\n";
  await upload(await open(page, "/rle"), "Open text file", "windows.txt", text);
  await expect(textbox(page, "Output")).toHaveValue(/^a2/);
  await press(page, "Copy");
  await page.getByRole("radio", { name: "Decode" }).check();
  await textbox(page, "Input").fill(await clipboard(page));
  await expect(textbox(page, "Output")).toHaveValue(/^aa\n/);
  expect(String(await download(page, "Download result"))).toBe(text);
});

for (const [route, box, button] of [
  ["/rle", "Input", "Clear"],
  ["/matrix", "Matrix", "Fill 1, 2, 3…"],
]) {
  test(`${route}: an input too long for the link is kept, and comes back after ${button}`, async ({ page }) => {
    const text = "12 ".repeat(1000).trim();
    await textbox(await open(page, route), box).fill(text);
    await leaveAndReturn(page);
    await expect(textbox(page, box)).toHaveValue(text);
    await (route === "/matrix" ? fillGrid(page, "4", button) : press(page, button));
    await expect(textbox(page, box)).not.toHaveValue(text);
    await press(page, "Undo");
    await expect(textbox(page, box)).toHaveValue(text);

    await go(page, `${route}?text=7`);
    await expect(textbox(page, box)).toHaveValue("7");
    await page.getByRole("button", { name: "Undo" }).last().click();
    await expect(textbox(page, box)).toHaveValue(text);
  });
}

test("an input is still there after leaving before the address has caught up with it", async ({ page }) => {
  await open(page, "/rle?text=A");
  await textbox(page, "Input").evaluate(async (box) => {
    for (const value of ["AB", "ABC"]) {
      Object.assign(box, { value }).dispatchEvent(new InputEvent("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
    location.hash = "/";
  });
  await page.getByRole("heading", { name: "Six classic" }).waitFor();
  await page.goBack();
  await expect(textbox(page, "Input")).toHaveValue("ABC");
});

test("elevator: 600 calls outlive a reload, and their link says that it lacks them", async ({ page, context }) => {
  const calls = Array.from({ length: 600 }, (_, at) => (at % 99) + 2).join(", ");
  const box = (page) => page.getByRole("textbox", { name: /^Calls/ });
  await box(await open(page, "/elevator?start=50&calls=8")).fill(calls);
  await expect(page).toHaveURL(/omitted=calls/);
  await page.reload();
  await expect(box(page)).toHaveValue(calls);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByText("too long for this link")).toBeVisible();
});

test("an address that catches up during a slow reload is the one that opens", async ({ page, baseURL }) => {
  await open(page, "/rle?text=A");
  await page.route(baseURL, (route) => setTimeout(() => route.continue(), 1000));
  await textbox(page, "Input").press("End");
  await page.keyboard.type("BCD");
  await page.reload();
  await expect(textbox(page, "Input")).toHaveValue("ABCD");
  await expect(page).toHaveURL(/text=ABCD/);
});
