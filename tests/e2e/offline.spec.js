import { host } from "../../tools/host.js";
import { nextRelease, PROGRAM, releaseThatFailsToStart, releaseWithNewHint } from "./releases.js";
import {
  command,
  expect,
  fillStorage,
  go,
  group,
  open,
  playRound,
  press,
  returnTo,
  startMatch,
  status,
  stopAt,
  test,
  textbox,
  transcript,
} from "./support.js";

test.use({ serviceWorkers: "allow" });

async function visit(page, site) {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name && (await (await caches.open(name)).keys()).length;
  });

const spiderHint = (page) =>
  page.evaluate(async () => {
    const words = await fetch(`words/dictionary.txt?build=${document.documentElement.dataset.build}`);
    return (await words.text()).match(/spins a.*/)[0];
  });

test("after one visit to the home page, all six work with no network", async ({ page }) => {
  const site = await host("dist");
  await visit(page, site);
  site.close();
  await page.goto("about:blank");
  await page.goto(`${site.url}#/scramble`);
  await expect(group(page, "Scrambled word")).toBeVisible();
  await go(page, "/hangman");
  await startMatch(page);
  await playRound(page, "cat");
  await expect(page.getByText("Sharp computer would have")).toBeVisible();
  for (const [route, lines, ending] of [
    ["/nim", ["3", "2"], "You win"],
    ["/elevator", ["s", "2"], "Ding!"],
  ]) {
    await go(page, route);
    await page.reload();
    await command(page, ...lines);
    await expect(transcript(page)).toContainText(ending);
  }
  await go(page, "/nim/ladder");
  await press(page, "Take 2");
  await expect(status(page)).toContainText("You win");
  await go(page, "/elevator/rush");
  await stopAt(page, 2, 4, 3, 1);
  await expect(status(page)).toContainText("Perfect!");
  await go(page, "/rle?text=AAB");
  await expect(textbox(page, "Output")).toHaveValue("A2B1");
  await go(page, "/matrix?text=1%202");
  await expect(textbox(page, "Result")).toHaveValue("1\n2");
});

test("a new release is offered, interrupts nothing, and never mixes with the old", async ({ page, context }) => {
  const [site, other] = [await host("dist"), await context.newPage()];
  await visit(page, site);
  await visit(other, site);
  await page.evaluate(() => caches.open("another-site"));
  await go(page, "/nim");
  await command(page, "10", "1");

  site.folder = nextRelease();
  await returnTo(page);
  await expect(page.getByText("A new version of Chalkbox is ready")).toBeVisible();
  await command(page, "2");
  expect(await spiderHint(page)).toBe("spins a web");

  await press(page, "Reload");
  await expect(page.getByText("Next release")).toBeVisible();
  await expect(status(page)).toContainText("Computer takes 1 (4 left)");
  expect([await spiderHint(page), await spiderHint(other)]).toEqual(["spins a new web", "spins a web"]);
  await go(other, "/nim");
  await expect(other.getByText("Whoever takes the last stone")).toBeVisible();
  await expect(other.getByText("Next release")).toHaveCount(0);

  await other.close();
  await page.reload();
  const names = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(":")[0]));
  await expect.poll(names).toEqual(["another-site", "chalkbox"]);
  site.close();
});

test("a returning visitor is offered the new release", async ({ page }) => {
  const site = await host("dist");
  await visit(page, site);
  site.folder = nextRelease();
  await page.reload();
  await press(page, "Reload");
  await expect(page.getByText("Next release")).toBeVisible();
  site.close();
});

test("after a release that fails to start, Reload takes the mended one", async ({ page, faults }) => {
  const site = await host(releaseThatFailsToStart());
  await visit(page, site);
  await go(page, "/matrix");
  await page.reload();
  await expect(page.getByText("could not load")).toBeVisible();
  site.folder = "dist";
  await page.getByRole("main").getByRole("button", { name: "Reload" }).click();
  await expect(textbox(page, "Result")).toHaveValue(/^77/, { timeout: 30_000 });
  faults.length = 0;
  site.close();
});

test("a cache that has been deleted is filled again", async ({ page }) => {
  const site = await host("dist");
  await visit(page, site);
  const files = await cachedFiles(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => cachedFiles(page)).toBe(files);
  site.close();
  await page.goto("about:blank");
  await page.goto(`${site.url}#/rle?text=AAB`);
  await expect(textbox(page, "Output")).toHaveValue("A2B1");
});

test("a new tab leaves the build that an old tab still runs", async ({ page, context }) => {
  const [site, other] = [await host("dist"), await context.newPage()];
  await visit(page, site);
  site.folder = nextRelease();
  await returnTo(page);
  await press(page, "Later");
  await visit(other, site);
  await expect(other.getByText("Next release")).toBeVisible();
  await other.reload();
  await other.waitForTimeout(1000);
  await go(page, "/nim");
  await expect(page.getByText("Whoever takes the last stone")).toBeVisible();
  expect(await spiderHint(page)).toBe("spins a web");
  site.close();
});

test("the offer of an update asks before it loses what is unsaved", async ({ page }) => {
  const site = await host("dist");
  await visit(page, site);
  await fillStorage(page);
  await go(page, "/nim");
  await command(page, "10", "1");
  site.folder = nextRelease();
  await returnTo(page);
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await press(page, "Reload");
  expect(questions).toEqual([expect.stringContaining("could not be saved")]);
  await expect(transcript(page)).toContainText("7 left");
  site.close();
});

test("an update fetches only the files that have changed", async ({ page, context }) => {
  const site = await host("dist");
  await visit(page, site);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.folder = releaseWithNewHint();
  site.sent.length = 0;
  await returnTo(page);
  await press(page, "Reload");
  await expect.poll(() => spiderHint(page).catch(() => "")).toBe("spins a new web");
  const paths = new Set(site.sent.map(({ path }) => path));
  expect([...paths].sort()).toEqual(["index.html", "words/dictionary.txt", "worker.js"]);
  site.close();
});

test("caching goes on after a cut, with no reload and no file fetched twice", async ({ page, context }) => {
  const site = await host("dist");
  const cut = new Promise((resolve) => {
    site.intercept = (path, _, response) => path === "programs/nim.py" && (resolve(), response.destroy(), true);
  });
  await page.goto(site.url);
  await cut;
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean))).toBe(false);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.intercept = () => false;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const paths = site.sent.map(({ path }) => path);
  expect([PROGRAM, "programs/nim.py"].map((path) => paths.filter((sent) => sent === path).length)).toEqual([1, 1]);
  site.close();
  await page.goto("about:blank");
  await page.goto(`${site.url}#/scramble`);
  await expect(group(page, "Scrambled word")).toBeVisible();
});

test("when the cache throws, the network answers", async ({ page, context }) => {
  const site = await host("dist");
  await visit(page, site);
  await context.serviceWorkers()[0].evaluate(() => {
    for (const method of ["match", "keys", "open"]) caches[method] = () => Promise.reject(new Error("It is broken."));
  });
  await page.goto("about:blank");
  await page.goto(`${site.url}#/scramble`);
  await expect(group(page, "Scrambled word")).toBeVisible();
  site.close();
});

// `scripts/test --long` builds these.
for (const folder of process.env.RELEASE_SITES?.trim().split(" ") ?? []) {
  test(`a browser that has ${folder} updates, and its open tab loses nothing`, async ({ page, context }) => {
    const [site, old] = [await host(folder), await context.newPage()];
    await visit(page, site);
    await visit(old, site);
    await go(old, "/rle");
    await textbox(old, "Input").fill("KEEP");
    await go(page, "/nim");
    await command(page, "10", "1");

    site.folder = "dist";
    await page.reload();
    await press(page, "Reload");
    await page.waitForFunction(() => typeof window.loadProgram === "function");
    await expect(transcript(page)).toContainText("7 left");

    // The host no longer has the code and the words that the old tab has yet to ask for.
    await expect(textbox(old, "Input")).toHaveValue("KEEP");
    await go(old, "/scramble");
    await expect(group(old, "Scrambled word")).toBeVisible();
    await old.goBack();
    await press(old, "Reload");
    await old.waitForFunction(() => typeof window.loadProgram === "function");
    await expect(textbox(old, "Input")).toHaveValue("KEEP");

    await old.close();
    await page.reload();
    await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
    site.close();
    await page.reload();
    await go(page, "/rle?text=AAB");
    await expect(textbox(page, "Output")).toHaveValue("A2B1");
  });
}

test("the manifest's icons and the word list's notice are shipped", async ({ page }) => {
  const { icons } = await (await (await open(page, "/")).request.get("manifest.webmanifest")).json();
  for (const path of [...icons.map((icon) => icon.src), "preview.png", "words/SCOWL-NOTICE.txt"]) {
    await expect(await page.request.get(path)).toBeOK();
  }
});
