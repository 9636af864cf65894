// A debug build after one edit, which is what `trunk serve` makes a developer wait for.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { BUILDS } from "./builds.js";
import { percentile, rounded } from "./statistics.js";

/** A sentence to edit, and the file that has it. Releases keep the rules in different folders. */
const EDITS = [
  { name: "a component", file: "ui/nim/play/options.rs", sentence: "Who starts" },
  { name: "the rules", file: "nim/rules.rs", sentence: "takes the last stone" },
];
const NOT_SOURCES = new Set(["target", "dist", "node_modules", ".git"]);
const RUNS = 3;

/** @param {string} cwd */
function secondsToBuild(cwd) {
  const start = performance.now();
  execFileSync("trunk", ["build"], { cwd, stdio: "pipe" });
  return (performance.now() - start) / 1000;
}

/**
 * @param {string} copy
 * @param {(typeof EDITS)[number]} edit
 */
function secondsToRebuild(copy, { file, sentence }) {
  const sources = readdirSync(copy).filter((name) => name === "src" || name === "crates");
  const paths = sources.flatMap((folder) =>
    readdirSync(`${copy}/${folder}`, { recursive: true }).map((path) => `${copy}/${folder}/${path}`),
  );
  const path = paths.find((path) => path.endsWith(file) && readFileSync(path, "utf8").includes(sentence));
  if (!path) throw new Error(`No ${file} says “${sentence}”.`);
  const source = readFileSync(path, "utf8");
  const times = Array.from({ length: RUNS }, (_, run) => {
    writeFileSync(path, source.replace(sentence, `${sentence} ${run}`));
    return secondsToBuild(copy);
  });
  return rounded(percentile(times, 0.5));
}

export function rebuild() {
  return BUILDS.map(({ build, root }) => {
    const copy = `target/rebuilds/${build}`;
    for (const name of readdirSync(root).filter((name) => !NOT_SOURCES.has(name))) {
      cpSync(`${root}/${name}`, `${copy}/${name}`, { recursive: true });
    }
    secondsToBuild(copy);
    return { build, ...Object.fromEntries(EDITS.map((edit) => [`${edit.name}, s`, secondsToRebuild(copy, edit)])) };
  });
}
