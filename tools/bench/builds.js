// The builds to measure in turn: this checkout's, and any that `scripts/bench --beside` has built.
import { basename } from "node:path";
import { host } from "../host.js";

const { BESIDE } = process.env;

export const BUILDS = [{ build: "this", root: "." }, ...(BESIDE ? [{ build: basename(BESIDE), root: BESIDE }] : [])];

/**
 * Serves a folder of each build.
 * @param {string} folder
 */
export function hostBuilds(folder) {
  return Promise.all(BUILDS.map(async ({ build, root }) => Object.assign(await host(`${root}/${folder}`), { build })));
}
