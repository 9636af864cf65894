// Each page is a download of its own, which the shell fetches.
import { alert, askLength, command, expect, group, hold, open, press, status, test, textbox } from "./support.js";

/** The names of the files that a page asks for from now on, other than the page itself and its icons. */
function requested(page) {
  const names = [];
  page.on("request", (request) => names.push(...(request.url().match(/[^/]*\.(?:js|wasm|txt)\b/) ?? [])));
  return names;
}

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("the home page and the theme need no download", async ({ page }) => {
  const files = requested(page);
  await press(await open(page, "/"), "Dark theme");
  await expect(page.getByRole("button", { name: "Dark theme" })).toHaveAttribute("aria-pressed", "true");
  await expect(link(page, "Hangman")).toBeVisible();
  expect(files).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the home page still shows what there is", async ({ page }) => {
    await page.goto("");
    await expect(link(page, "Matrix rotation")).toBeVisible();
  });
});

test("a page fetches its own code alone, once, and the next needs no reload", async ({ page }) => {
  const files = requested(page);
  await command(await open(page, "/nim"), "10");
  expect(files.toSorted()).toEqual(["nim.js", "nim_bg.wasm"]);
  await page.evaluate(() => (window.isSameDocument = true));
  await link(page, "Run-length encoding").click();
  await expect(textbox(page, "Output")).toHaveValue("A5B7C2B3A2B2C5S1");
  await expect(link(page, "Run-length encoding")).toHaveAttribute("aria-current", "page");
  await page.goBack();
  await expect(page.locator(".count")).toHaveText("10 stones");
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
  expect(files.toSorted()).toEqual(["nim.js", "nim_bg.wasm", "rle.js", "rle_bg.wasm"]);
});

test("a link is fetched ahead when it is pointed at or focused", async ({ page }) => {
  const files = requested(await open(page, "/"));
  await link(page, "Nim").hover();
  await link(page, "Elevator").focus();
  await expect.poll(() => files.toSorted()).toEqual(["elevator.js", "elevator_bg.wasm", "nim.js", "nim_bg.wasm"]);
});

test("a page that is left while it loads never appears", async ({ page }) => {
  const release = await hold(page, "**/nim_bg.wasm");
  await link(await open(page, "/"), "Nim").click();
  await expect(status(page)).toHaveText("Sharpening the chalk…");
  await link(page, "Matrix rotation").click();
  await expect(textbox(page, "Matrix")).toBeVisible();
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith("nim_bg.wasm"));
  release();
  await arrived;
  await textbox(page, "Matrix").fill("1 2");
  await expect(page.locator("h1")).toHaveText("Matrix rotation");
});

for (const [fault, pattern, answer] of [
  ["the wasm is cut off", "**/*.wasm*", (route) => route.abort()],
  ["the script is cut off", "**/nim.js*", (route) => route.abort()],
  ["the style sheet is cut off", "**/nim.css*", (route) => route.abort()],
  ["the wasm is missing", "**/*.wasm*", (route) => route.fulfill({ status: 404 })],
  ["a sign-in page comes instead", "**/pages/**", (route) => route.fulfill({ contentType: "text/html", body: "<p>" })],
]) {
  test(`when ${fault}, the page says so and Retry recovers`, async ({ page, faults }) => {
    await page.route(pattern, answer);
    await page.goto("#/nim");
    await expect(alert(page)).toContainText("Nim could not load");
    await press(page, "Retry");
    await expect(page.getByRole("button", { name: "Retry" })).toBeFocused();
    await page.unroute(pattern);
    await press(page, "Retry");
    await expect(textbox(page, "Command")).toBeFocused();
    faults.length = 0;
  });
}

for (const [ending, end] of [
  ["Retry starts it again", (page) => press(page, "Retry")],
  ["it may still arrive", (_, release) => release()],
]) {
  test(`a download that stalls says so, and ${ending}`, async ({ page }) => {
    await page.clock.install();
    const release = await hold(page, "**/nim_bg.wasm");
    await page.goto("#/nim", { waitUntil: "commit" });
    await expect(status(page)).toBeVisible();
    await page.clock.runFor(8000);
    await expect(alert(page)).toContainText("taking a long time");
    await end(page, release);
    await expect(page.locator("h1")).toHaveText("Nim");
  });
}

test("the first puzzle waits for one file of words, and the valid words come after it", async ({ page }) => {
  const [files, release] = [requested(page), await hold(page, "**/dictionary.txt*")];
  await page.goto("#/scramble", { waitUntil: "commit" });
  await expect(page.getByText("Fetching the words")).toBeVisible();
  expect(files.toSorted()).toEqual(["dictionary.txt", "scramble.js", "scramble_bg.wasm"]);
  release();
  await expect(group(page, "Scrambled word")).toBeVisible();
  await expect.poll(() => files).toContain("valid.txt");

  await press(await open(page, "/hangman"), "Play the computer");
  await askLength(page, 5);
  await expect(group(page, "Letters")).toBeVisible();
  expect(files.filter((name) => name.endsWith(".txt"))).toEqual(["dictionary.txt", "valid.txt"]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("fetching for offline use starts only once the page is usable", async ({ page }) => {
    const release = await hold(page, "**/dictionary.txt*");
    await page.goto("#/scramble", { waitUntil: "commit" });
    await expect(page.getByText("Fetching the words")).toBeVisible();
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    release();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });
});

test("“How it works” is fetched only when it is opened, and can be retried", async ({ page, faults }) => {
  await page.route("**/stepper_bg.wasm*", (route) => route.abort());
  await open(page, "/rle");
  expect(faults).toEqual([]);
  await press(page, "How it works");
  await expect(alert(page)).toContainText("has not loaded");
  await page.unroute("**/stepper_bg.wasm*");
  await press(page, "Retry");
  await expect(page.getByText("Step 1 of")).toBeInViewport();
  faults.length = 0;
});
