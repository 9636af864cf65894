// The time from a key to the next paint on the word lists page, with 10,000 entries and with 10.
import { textbox } from "../../tests/e2e/scenes.js";
import { hostBuilds } from "./builds.js";
import { watchInput } from "./input.js";
import { percentile, rounded } from "./statistics.js";
import { repeated, wordFor } from "./words.js";

/** @param {import("@playwright/test").Browser} browser */
export async function lists(browser) {
  const sites = await hostBuilds("dist");
  const rows = [];
  for (const entries of [10, 10_000]) {
    for (const { build, url } of sites) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      await page.goto(`${url}#/words`);
      const buffer = Buffer.from(repeated(entries, (number) => `${wordFor(number)}, the hint of a word\n`));
      await page.getByLabel("Word list file").setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer });
      await page.getByText(`${entries.toLocaleString("en")} words.`).waitFor();
      await textbox(page, "Word list").press("ControlOrMeta+Home");
      const watched = await page.evaluateHandle(watchInput, ["keydown"]);
      await page.keyboard.type("abcdefghijklmnopqrstu", { delay: 1000 });
      const times = (await watched.jsonValue()).map(({ ms }) => ms);
      rows.push({ entries, build, "median ms": rounded(percentile(times, 0.5)) });
      await page.close();
    }
  }
  sites.forEach((site) => site.close());
  return rows;
}
