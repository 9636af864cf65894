// How soon Nim and a list's link can be played, on a first visit over Fast 4G and on a second visit.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { listLink } from "../../tests/e2e/scenes.js";
import { launchOptions } from "../host.js";
import { hostBuilds } from "./builds.js";
import { PHONE, slowDown } from "./phone.js";
import { percentile } from "./statistics.js";

const FAST_4G = { offline: false, latency: 60, downloadThroughput: 9_000_000 / 8, uploadThroughput: 1_500_000 / 8 };
const PAGES = { Nim: "/nim", "a list": listLink("scramble", "Week 3", ["chien\tdog", "lune\tmoon", "soleil\tsun"]) };
const TURNS = 9;

/** Runs in the page from its start: notes when the frame that has a box to type in has been painted. */
function watchStart() {
  const look = () => {
    if (!document.querySelector("main input[type=text]")) return requestAnimationFrame(look);
    setTimeout(() => Object.assign(window, { playable: performance.now() }));
  };
  look();
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 */
async function visit(context, url) {
  const page = await context.newPage();
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", FAST_4G);
  await page.addInitScript(watchStart);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => "playable" in window && navigator.serviceWorker.controller, null, { polling: 500 });
  const time = await page.evaluate("window.playable");
  await page.close();
  return Number(time);
}

/**
 * Each pair of visits has a profile of its own on disk, as a private window keeps no compiled code.
 * @param {string} url
 */
async function twoVisits(url) {
  const profile = await mkdtemp(join(tmpdir(), "chalkbox-"));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...PHONE });
  const times = [await visit(context, url), await visit(context, url)];
  await context.close();
  await rm(profile, { recursive: true });
  return times;
}

export async function start() {
  const sites = await hostBuilds("dist");
  const subjects = Object.entries(PAGES).flatMap(([page, route]) =>
    sites.map(({ build, url }) => ({ page, build, url: `${url}#${route}`, runs: /** @type {number[][]} */ ([]) })),
  );
  // The host compresses each file once, which must not be timed.
  for (const { url } of sites) await twoVisits(`${url}#/nim`);
  for (let turn = 0; turn < TURNS; turn += 1) {
    for (const { url, runs } of subjects) runs.push(await twoVisits(url));
  }
  sites.forEach((site) => site.close());
  return subjects.map(({ page, build, runs }) => {
    const [first, second] = [0, 1].map((visit) => runs.map((times) => times[visit]));
    return {
      page,
      build,
      "first visit ms": Math.round(percentile(first, 0.5)),
      "second visit ms": Math.round(percentile(second, 0.5)),
    };
  });
}
