// A debug build after one edit, which is what `trunk serve` makes a developer wait for.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { BUILDS } from "./builds.js";
import { percentile, rounded } from "./statistics.js";

const SOURCES = ["Cargo.toml", "Cargo.lock", "Trunk.toml", "index.html", "assets", "src", "styles", "tests", "tools"];
/** A sentence of the rules, which the build's hook is also compiled from. */
const [FILE, SENTENCE] = ["src/rules/nim/rules.rs", "takes the last stone"];
const EDITS = 3;

/** @param {string} cwd */
function secondsToBuild(cwd) {
  const start = performance.now();
  execFileSync("trunk", ["build"], { cwd, stdio: "pipe" });
  return (performance.now() - start) / 1000;
}

export function rebuild() {
  return BUILDS.map(({ build, root }) => {
    const copy = `target/rebuilds/${build}`;
    for (const name of SOURCES) cpSync(`${root}/${name}`, `${copy}/${name}`, { recursive: true });
    secondsToBuild(copy);
    const source = readFileSync(`${copy}/${FILE}`, "utf8");
    if (!source.includes(SENTENCE)) throw new Error(`${FILE} no longer says “${SENTENCE}”.`);
    const times = Array.from({ length: EDITS }, (_, edit) => {
      writeFileSync(`${copy}/${FILE}`, source.replace(SENTENCE, `${SENTENCE} ${edit}`));
      return secondsToBuild(copy);
    });
    return { build, "rebuild s": rounded(percentile(times, 0.5)) };
  });
}
