import { alert, expect, hold, open, press, started, test } from "./support.js";

test("home links to each program, and Back and reload work", async ({ page }) => {
  await open(page, "/");
  for (const name of ["Hangman", "Word scramble", "Nim", "Elevator", "Run-length encoding", "Matrix rotation"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveTitle(`${name} · Chalkbox`);
    await expect(page.locator("main :focus")).toHaveCount(1);
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await page.goBack();
  }
});

test("a bad link opens a working page with a message", async ({ page }) => {
  const links = [
    "nowhere",
    "/rle?mode=x",
    "/rle?text=%E0%A4",
    "/matrix?op=spin",
    "/nim?piles=3,x",
    "/nim?piles=3&last=no",
    "/elevator?start=101&calls=4",
    "/elevator?calls=4,200",
    "/scramble?list=AAA",
    "/hangman?play=own",
    "/elevator/rush?level=13",
    "/tests?program=chess",
  ];
  for (const link of links) {
    await open(page, link);
    await expect(alert(page), link).toHaveCount(1);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
  }
});

test("the theme follows the system until it is switched", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "/");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(29, 41, 40)");
  await press(page, "Dark theme");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 240, 226)");
});

test("the header is painted before the wasm arrives, and stays put", async ({ page }) => {
  const release = await hold(page, "**/*.wasm");
  await page.goto("#/nim", { waitUntil: "commit" });
  await expect(page.getByText("Sharpening the chalk")).toBeVisible();
  const boxes = () => Promise.all([page.locator("header").boundingBox(), page.locator(".brand").boundingBox()]);
  const before = await boxes();
  release();
  await started(page);
  expect(await boxes()).toEqual(before);
});

test("the page says so when the wasm traps", async ({ page, faults }) => {
  await open(page, "/");
  await page.evaluate(
    () =>
      void setTimeout(() => {
        throw new WebAssembly.RuntimeError("unreachable");
      }),
  );
  await expect(alert(page)).toContainText("has stopped");
  faults.length = 0;
});

test("the policy blocks an inline script that has no hash", async ({ page, faults }) => {
  await open(page, "/");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults.splice(0).join()).toContain("Content Security Policy");
});

test("the theme reaches other tabs and the browser's own bars", async ({ page, context }) => {
  const other = await open(await context.newPage(), "/");
  await press(await open(page, "/"), "Dark theme");
  for (const tab of [page, other]) {
    await expect(tab.getByRole("button", { name: "Dark theme" })).toHaveAttribute("aria-pressed", "true");
    await expect(tab.locator("meta[name=theme-color]").first()).toHaveAttribute("content", "#1d2928");
  }
});
