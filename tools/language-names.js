// Writes the names by which a word list's heading may call a language. They come from Unicode's CLDR, by way of Intl.
import { writeFileSync } from "node:fs";

/** Each language is named in itself, and in these. */
const WIDELY_READ = "en fr es de it pt ru tr ar zh ja ko".split(" ");
const OTHERS = "la nl pl cs sv da no fi el uk hu ro he fa ur hi bn th vi id cy ga".split(" ");

/** @param {string} code */
function line(code) {
  const names = [...WIDELY_READ, code].map((reader) => new Intl.DisplayNames(reader, { type: "language" }).of(code));
  return [...new Set([code, ...names])].join(",").replaceAll("İ", "i").toLowerCase();
}

writeFileSync("crates/readers/src/words/languages.txt", `${[...WIDELY_READ, ...OTHERS].map(line).join("\n")}\n`);
