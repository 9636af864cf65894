// How the readers' time grows with their input, in each form and for one endless line.
import { host } from "../host.js";
import { percentile, rounded } from "./statistics.js";
import { repeated, wordFor } from "./words.js";

/** @param {number} share */
const words = (share, /** @type {(word: string) => string} */ entry) =>
  repeated(10_000 * share, (number) => entry(wordFor(number)));

/** @param {number} share */
const rows = (share, [open, gap, close] = ["", " ", "\n"]) =>
  repeated(2000 * share, (row) => open + Array.from({ length: 100 }, (_, at) => row + at).join(gap) + close);

/**
 * Each form's reader, whether it gives anything, and its text at a share of the full size.
 * @type {Record<string, [reader: string, isRead: boolean, text: (share: number) => string]>}
 */
const FORMS = {
  "Typed list": ["read_list", true, (share) => words(share, (word) => `${word} - a hint, typed\n`)],
  "Quoted CSV": ["read_list", true, (share) => words(share, (word) => `"${word}","a hint, quoted"\n`)],
  Anki: ["read_list", true, (share) => `#html:true\n${words(share, (word) => `<b>${word}</b>\ta&nbsp;hint\n`)}`],
  kvtml: [
    "read_list",
    true,
    (share) =>
      `<kvtml><entries>${words(share, (word) => `<entry><translation><text>${word}</text></translation></entry>`)}</entries></kvtml>`,
  ],
  "Quizlet, on one line": ["read_list", true, (share) => words(share, (word) => `${word}\ta hint;`)],
  "“cat,” on one line": ["read_list", false, (share) => "cat,".repeat(250_000 * share)],
  "Grid under a title": ["read_matrix", true, (share) => `Matrix 1\n${rows(share)}`],
  Table: ["read_matrix", true, (share) => rows(share, ["| ", " | ", " |\n"])],
  Brackets: ["read_matrix", true, (share) => `m = [${rows(share, ["[", ", ", "],\n"])}]`],
  LaTeX: ["read_matrix", true, (share) => `\\begin{matrix}${rows(share, ["", " & ", "\\\\"])}\\end{matrix}`],
  R: ["read_matrix", true, (share) => `matrix(c(${rows(share, ["", ", ", ", "])}), ncol = 100)`],
  "Matrix, on one line": ["read_matrix", true, (share) => rows(share, ["", ", ", ", "])],
};

/**
 * Runs in the page: reads the two texts in turn, and times each.
 * @param {[reader: string, isRead: boolean, texts: string[]]} job
 */
async function measure([reader, isRead, texts]) {
  const kernels = await import(new URL("kernels.js", location.href).href);
  await kernels.default();
  const times = texts.map(() => /** @type {number[]} */ ([]));
  for (let turn = 0; turn < 21; turn += 1) {
    for (const [index, text] of texts.entries()) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const start = performance.now();
      if (kernels[reader](text) > 0 !== isRead) throw new Error(`${reader} gave the wrong answer.`);
      times[index].push(performance.now() - start);
    }
  }
  return times;
}

/** @param {import("@playwright/test").Browser} browser */
export async function readers(browser) {
  const site = await host("target/kernels");
  const results = [];
  for (const [form, [reader, isRead, text]] of Object.entries(FORMS)) {
    const page = await browser.newPage();
    await page.goto(site.url);
    const texts = [text(1), text(0.1)];
    const times = await page.evaluate(measure, /** @type {Parameters<typeof measure>[0]} */ ([reader, isRead, texts]));
    const [whole, tenth] = times.map((all) => percentile(all, 0.5));
    results.push({
      form,
      KB: Math.round(texts[0].length / 1000),
      ms: rounded(whole),
      "time for 10× the input": rounded(whole / tenth),
    });
    await page.close();
  }
  site.close();
  return results;
}
