// Other releases, for the tests of updates. Each is a copy of dist/ with a few bytes changed, and its hashes to match.
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const PROGRAM = readdirSync("dist").find((name) => name.endsWith(".wasm"));

const hash = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/**
 * @param {string} build The new release's name.
 * @param {Record<string, [string, string]>} edits For each file, text that it has and the text to put there.
 * @param {string} without The start of the paths to leave out.
 */
function altered(build, edits, without) {
  const folder = mkdtempSync(join(tmpdir(), "chalkbox-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  cpSync("dist", folder, { recursive: true, filter: (path) => !without || !path.startsWith(join("dist", without)) });
  const read = (path) => readFileSync(join(folder, path), "latin1");
  const edit = (path, [before, after]) => {
    if (!read(path).includes(before)) throw new Error(`${path} has no ${before}`);
    writeFileSync(join(folder, path), read(path).replace(before, after), "latin1");
  };
  for (const [path, change] of Object.entries(edits)) edit(path, change);

  const [buildLine, filesLine] = read("worker.js").split("\n");
  const paths = Object.keys(JSON.parse(filesLine.match(/\{.*\}/)[0]));
  edit("index.html", [buildLine.match(/"(.*)"/)[1], build]);
  if (PROGRAM in edits) {
    // A program's name changes with its contents, and the policy has the hash of the script that names it.
    const [, script] = read("index.html").match(/<script>(loadProgram\(.*?)<\/script>/);
    const renamed = script.replace(PROGRAM, build + PROGRAM);
    renameSync(join(folder, PROGRAM), join(folder, build + PROGRAM));
    paths[paths.indexOf(PROGRAM)] = build + PROGRAM;
    edit("index.html", [script, renamed]);
    edit("index.html", [hash(script), hash(renamed)]);
  }

  const kept = paths.filter((path) => !without || !path.startsWith(without));
  const files = Object.fromEntries(kept.map((path) => [path, hash(readFileSync(join(folder, path)))]));
  edit("worker.js", [buildLine, `const BUILD = "${build}";`]);
  edit("worker.js", [filesLine, `const FILES = ${JSON.stringify(files)};`]);
  return folder;
}

const NEW_HINT = { "words/dictionary.txt": ["spins a web", "spins a new web"] };

/** Its footer says "Next release", and a hint is new. Text in a program must keep its length. */
export const nextRelease = () =>
  altered("next", { ...NEW_HINT, [PROGRAM]: ["Everything stays on this device.", "Next release: it all stays here."] });

export const releaseWithNewHint = () => altered("hint", NEW_HINT);

export const releaseThatFailsToStart = () => altered("broken", { [PROGRAM]: ["\0asm", "\0bad"] });

/** As `CHALKBOX_CODE=off` builds it. */
export const releaseWithoutCode = () =>
  altered("bare", { "index.html": ["<html", "<html data-without-code"] }, "programs");
