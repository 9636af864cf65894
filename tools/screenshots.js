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
  await page.screenshot(file);
  await page.close();
}

for (const scene of ["home", "hangman", "scramble", "nim", "ladder-piles", "elevator", "rush", "rle", "matrix"]) {
  const viewport = { width: 1100, height: scene === "home" ? 780 : 640 };
  await photograph(scene, { path: `docs/images/${scene}.jpg`, quality: 72 }, { viewport, deviceScaleFactor: 0.8 });
}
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
