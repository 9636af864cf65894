// The builds to measure in turn: this checkout's, and any that `scripts/bench --beside` has built.
import { basename } from "node:path";
import { host } from "../host.js";

const { BESIDE } = process.env;

/**
 * Serves a folder of each build.
 * @param {string} folder
 */
export function hostBuilds(folder) {
  const builds = [["this", "."], ...(BESIDE ? [[basename(BESIDE), BESIDE]] : [])];
  return Promise.all(builds.map(async ([build, root]) => ({ build, ...(await host(`${root}/${folder}`)) })));
}
