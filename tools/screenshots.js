// Retakes the pictures in docs/images, the icons and the preview card.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { scenes } from "../tests/e2e/scenes.js";
import { host, launchOptions } from "./host.js";

const site = await host("dist");
const browser = await chromium.launch(launchOptions);

/**
 * @param {string} scene
 * @param {import("@playwright/test").PageScreenshotOptions} file
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @returns {Promise<Buffer>}
 */
async function photograph(scene, file, options) {
  const page = await browser.newPage({
    colorScheme: "dark",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  const [route, play] = scenes[scene];
  // The date fixes the daily scramble.
  await page.clock.setFixedTime(new Date("2026-03-14T12:00"));
  await page.goto(`${site.url}#${route}`);
  await page.locator("button.theme").waitFor();
  await play?.(page);
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
  await page.mouse.move(0, 0);
  const picture = await page.screenshot(file);
  await page.close();
  return picture;
}

/** Each picture's name, and its scene. */
const PROGRAMS = {
  hangman: "hangman",
  scramble: "scramble",
  nim: "nim",
  elevator: "elevator",
  rle: "rle",
  matrix: "matrix-turned",
};

for (const [name, scene] of Object.entries({ ...PROGRAMS, "ladder-piles": "ladder-piles", rush: "rush" })) {
  const viewport = { width: 1100, height: 640 };
  await photograph(scene, { path: `docs/images/${name}.jpg`, quality: 72 }, { viewport, deviceScaleFactor: 0.8 });
}

let phones = "";
for (const scene of Object.values(PROGRAMS)) {
  const options = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
  const picture = await photograph(scene, { clip: { x: 0, y: 0, width: 360, height: 530 } }, options);
  phones += `<img width="360" style="border-radius:12px" src="data:image/png;base64,${picture.toString("base64")}">`;
}
const sheet = await browser.newPage({ viewport: { width: 1128, height: 1096 } });
await sheet.setContent(`<body style="display:flex;flex-wrap:wrap;gap:12px;margin:12px;background:#111817">${phones}`);
await sheet.screenshot({ path: "docs/images/programs.jpg", quality: 80 });

await photograph(
  "home",
  { path: "assets/site/preview.png" },
  { viewport: { width: 1500, height: 788 }, deviceScaleFactor: 0.8 },
);

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;background:#1d2928">${readFileSync("assets/site/icon.svg", "utf8")}`);
  await page.screenshot({ path: `assets/site/icon-${size}.png` });
}

await browser.close();
site.close();
