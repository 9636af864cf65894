// The program is one download. Until it is there, index.html shows the home page or the download's progress.
import { host } from "../../tools/host.js";
import { PROGRAM } from "./releases.js";
import { alert, askLength, command, expect, group, hold, open, press, status, test, textbox } from "./support.js";

/** The names of the files that a page asks for from now on, other than the page itself and its icons. */
function requested(page) {
  const names = [];
  page.on("request", (request) => names.push(...(request.url().match(/[^/]*\.(?:js|wasm|txt)\b/) ?? [])));
  return names;
}

const link = (page, name) => page.getByRole("link", { name, exact: true });

const progress = (page) => page.getByRole("progressbar");
const share = (page) => progress(page).evaluate((bar) => bar.position);

test("the home page needs no program, and stays as it is when that comes", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("chalkbox:theme", "dark"));
  const release = await hold(page, "**/*.wasm");
  await page.goto("#/");
  await link(page, "Nim").focus();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(29, 41, 40)");
  await expect(progress(page)).toBeHidden();
  const looks = async () => [await page.locator("main").ariaSnapshot(), await page.locator("main").screenshot()];
  const before = await looks();
  release();
  await expect(page.getByRole("button", { name: "Dark theme" })).toHaveAttribute("aria-pressed", "true");
  await expect(link(page, "Nim")).toBeFocused();
  expect(await looks()).toEqual(before);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the home page still shows what there is", async ({ page }) => {
    await page.goto("");
    await expect(link(page, "Matrix rotation")).toBeVisible();
  });
});

test("the program is fetched once, and no other page or panel asks for code", async ({ page }) => {
  const files = requested(page);
  await command(await open(page, "/nim"), "10");
  await page.evaluate(() => (window.isSameDocument = true));
  await page.evaluate(() => (location.hash = "/rle"));
  await expect(textbox(page, "Output")).toHaveValue("A5B7C2B3A2B2C5S1");
  await expect(link(page, "Text")).toHaveAttribute("aria-current", "page");
  await press(page, "How it works");
  await expect(page.getByText("Step 1 of")).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".count")).toHaveText("10 stones");
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
  expect(files.toSorted()).toEqual([PROGRAM.replace("_bg.wasm", ".js"), PROGRAM]);
});

test("links and Back work while the program is on its way, and it opens the last page asked for", async ({ page }) => {
  const release = await hold(page, "**/*.wasm");
  await page.goto("#/");
  await link(page, "Nim").click();
  await expect(status(page)).toHaveText("Sharpening the chalk…");
  await page.goBack();
  await expect(page.locator("h1")).toBeVisible();
  await expect(progress(page)).toBeHidden();
  await link(page, "Matrix rotation").click();
  await expect(progress(page)).toBeVisible();
  release();
  await expect(page.locator("h1")).toHaveText("Matrix rotation");
  await expect(page.locator("h1")).toBeFocused();
  await expect(progress(page)).toHaveCount(0);
});

test("the bar shows how much has come, and a cut in the middle is reported", async ({ page, faults }) => {
  const site = await host("dist");
  let cut;
  site.intercept = (path, body, response) => {
    if (path !== PROGRAM || cut) return false;
    response.write(body.subarray(0, body.length / 2));
    cut = () => response.destroy();
    return true;
  };
  await page.goto(`${site.url}#/nim`);
  await expect.poll(() => share(page)).toBeGreaterThan(0.3);
  expect(await share(page)).toBeLessThan(0.8);
  cut();
  await expect(alert(page)).toContainText("could not load");
  await press(page, "Retry");
  await expect(textbox(page, "Command")).toBeFocused();
  faults.length = 0;
  site.close();
});

for (const [fault, pattern, answer] of [
  ["the wasm is cut off", "**/*.wasm*", (route) => route.abort()],
  ["the script is cut off", "**/chalkbox*.js*", (route) => route.abort()],
  ["the wasm is missing", "**/*.wasm*", (route) => route.fulfill({ status: 404 })],
  ["a sign-in page comes instead", "**/chalkbox*", (route) => route.fulfill({ contentType: "text/html", body: "<p>" })],
]) {
  test(`when ${fault}, the page says so and Retry recovers`, async ({ page, faults }) => {
    await page.route(pattern, answer);
    await page.goto("#/nim");
    await expect(alert(page)).toContainText("could not load");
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
    const release = await hold(page, "**/*.wasm");
    await page.goto("#/nim", { waitUntil: "commit" });
    await expect(progress(page)).toBeVisible();
    await page.waitForLoadState();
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
  await expect.poll(() => files.filter((name) => name.endsWith(".txt"))).toEqual(["dictionary.txt"]);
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
    await page.waitForTimeout(500);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    release();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });
});
