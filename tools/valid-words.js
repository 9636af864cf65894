// Regenerates assets/words/valid.txt and its notice from Debian's `scowl` package.
// Usage: node tools/valid-words.js [folder of SCOWL lists] [SCOWL copyright file]
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [lists = "/usr/share/dict/scowl", notice = "/usr/share/doc/scowl/copyright"] = process.argv.slice(2);
const output = join(import.meta.dirname, "../assets/words");

const MAX_LEVEL = 60;
const WANTED_LIST = /^(english|american|british|british_z|(british_)?variant_[12])-words\.(?<level>\d+)$/;

/** @param {string} word */
const foldAccents = (word) => word.normalize("NFD").replace(/\p{M}/gu, "");

/**
 * Writes a word as the number of letters it shares with the one before, then the rest.
 * @param {string} word
 * @param {string} previous
 */
function frontCode(word, previous) {
  let shared = 0;
  while (shared < previous.length && word[shared] === previous[shared]) shared += 1;
  return `${shared}${word.slice(shared)}`;
}

if (!existsSync(lists)) {
  console.error(`There are no SCOWL lists in ${lists}. On Debian or Ubuntu, run: apt-get install scowl`);
  process.exit(1);
}

const entries = readdirSync(lists)
  .filter((name) => Number(WANTED_LIST.exec(name)?.groups?.level) <= MAX_LEVEL)
  .flatMap((name) => readFileSync(join(lists, name), "utf8").split("\n"));
const words = [...new Set(entries.map(foldAccents).filter((word) => /^[a-z]{2,30}$/.test(word)))].sort();

const coded = words.map((word, index) => frontCode(word, words[index - 1] ?? ""));
writeFileSync(join(output, "valid.txt"), `${coded.join("")}\n`);
writeFileSync(join(output, "SCOWL-NOTICE.txt"), readFileSync(notice));
console.log(`Wrote ${words.length} words.`);
