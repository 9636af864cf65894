// Hangman's records with 10,000 rounds, beside the same with none.
import { playRound, press, startMatch } from "../../tests/e2e/scenes.js";
import { host } from "../host.js";
import { percentile, rounded } from "./statistics.js";

/** @param {number} count */
function backup(count) {
  const names = ["Alexandra", "Benjamin", "Charlotte", "Dominic", "Eleanor", "Frederick"];
  const id = (/** @type {number} */ number) => number.toString(16).padStart(16, "0");
  const rounds = Array.from({ length: count }, (_, index) => {
    const match = Math.floor(index / 8);
    return {
      id: id(index * 2654435761),
      match: id(match),
      number: (index % 8) + 1,
      time: 1_700_000_000_000 + index * 3_600_000,
      players: [0, 1, 2, 3].map((seat) => names[(match + seat) % names.length]),
      setter: index % 4,
      guesser: (index + 1) % 4,
      round: { word: "composition", lives: 13, guesses: "E A C O R M L P S D I T N" },
    };
  });
  return Buffer.from(JSON.stringify({ kind: "chalkbox-hangman-scores", version: 1, rounds }));
}

/** Runs in the page: from the change of route until the leaderboard has been painted. */
async function openRecords() {
  const start = performance.now();
  location.hash = "/hangman/scores";
  while (!document.querySelector(".leaderboard")) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** Runs in the page: the guess that ends a round, which saves it and draws the result. */
async function finishRound() {
  const start = performance.now();
  document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "t", bubbles: true }));
  // Yew draws in a microtask, which is now first in the queue.
  await Promise.resolve();
  if (!document.querySelector(".over")) throw new Error("The round has not ended.");
  return performance.now() - start;
}

/** @param {import("@playwright/test").Browser} browser */
export async function records(browser) {
  const site = await host("dist");
  const rows = [];
  for (const count of [0, 10_000]) {
    const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
    await page.goto(`${site.url}#/hangman/scores`);
    await page
      .getByLabel("Import scores")
      .setInputFiles({ name: "scores.json", mimeType: "application/json", buffer: backup(count) });
    await page.getByText(`Added ${count.toLocaleString("en")} rounds`).waitFor();
    const characters = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);

    const [opening, saving] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let turn = 0; turn < 9; turn += 1) {
      await page.goto("about:blank");
      await page.goto(site.url);
      await page.locator("button.theme").waitFor();
      opening.push(await page.evaluate(openRecords));
    }
    await page.goto(`${site.url}#/hangman`);
    await startMatch(page);
    for (let turn = 0; turn < 31; turn += 1) {
      await playRound(page, "cat", "ca");
      saving.push(await page.evaluate(finishRound));
      await press(page, "Next round");
    }
    rows.push({
      rounds: count,
      "characters stored": characters,
      "records page ms": rounded(percentile(opening, 0.5)),
      "ending a round ms": rounded(percentile(saving, 0.5)),
    });
    await page.close();
  }
  site.close();
  return rows;
}
