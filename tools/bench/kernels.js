// The release wasm beside plain JavaScript, text in to text out.
import { hostBuilds } from "./builds.js";
import { percentile, rounded } from "./statistics.js";

/**
 * Runs in the page.
 * @param {[work: "encode" | "rotate", share: number]} job
 */
async function measure([work, share]) {
  const kernels = await import(new URL("kernels.js", location.href).href);
  const { memory } = await kernels.default();
  let seed = 2026;
  const random = (/** @type {number} */ below) => (seed = (seed * 48271) % 2147483647) % below;

  const inputs = {
    encode() {
      const bytes = new Uint8Array(8_000_000 * share);
      for (let at = 0, letter = 0; at < bytes.length;) {
        letter = (letter + 1 + random(25)) % 26;
        bytes.fill(65 + letter, at, (at += 1 + random(12)));
      }
      return new TextDecoder().decode(bytes);
    },
    rotate() {
      const side = { length: Math.round(1000 * Math.sqrt(share)) };
      return Array.from(side, () => Array.from(side, () => random(20_000) - 10_000).join("\t")).join("\n");
    },
  };

  const baselines = {
    /** @param {string} text */
    encode(text) {
      let output = "";
      for (let index = 0, count = 1; index < text.length; index += 1) {
        if (text[index] === text[index + 1]) {
          count += 1;
        } else {
          output += text[index] + count;
          count = 1;
        }
      }
      return output;
    },
    /** @param {string} text */
    rotate(text) {
      const rows = text.split("\n").map((row) => row.split("\t").map(Number));
      return rows[0]
        .map((_, column) => rows.map((_, row) => rows[rows.length - 1 - row][column]).join("\t"))
        .join("\n");
    },
  };

  const text = inputs[work]();
  const memoryBefore = memory.buffer.byteLength;
  if (kernels[work](text) !== baselines[work](text)) throw new Error(`The two results of ${work} differ.`);
  const bytes = memory.buffer.byteLength - memoryBefore;

  /** @param {(text: string) => string} run */
  async function time(run) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    // Reading a character makes the engine join up a string that was built by appending.
    run(text).charCodeAt(1);
    return performance.now() - start;
  }
  const [wasm, plain] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let turn = 0; turn < 15; turn += 1) {
    wasm.push(await time(kernels[work]));
    plain.push(await time(baselines[work]));
  }
  return { wasm, plain, bytes };
}

/** @param {import("@playwright/test").Browser} browser */
export async function kernels(browser) {
  const sites = await hostBuilds("target/kernels");

  /**
   * @param {string} url
   * @param {Parameters<typeof measure>[0]} job
   */
  async function inFreshPage(url, job) {
    const page = await browser.newPage();
    await page.goto(url);
    const { wasm, plain, bytes } = await page.evaluate(measure, job);
    await page.close();
    return { wasm: percentile(wasm, 0.5), plain: percentile(plain, 0.5), bytes };
  }

  const rows = [];
  for (const work of /** @type {const} */ (["encode", "rotate"])) {
    for (const { build, url } of sites) {
      const [whole, tenth] = [await inFreshPage(url, [work, 1]), await inFreshPage(url, [work, 0.1])];
      rows.push({
        work,
        build,
        "wasm ms": rounded(whole.wasm),
        "JavaScript ms": rounded(whole.plain),
        "times as fast": rounded(whole.plain / whole.wasm),
        "time for 10× the input": rounded(whole.wasm / tenth.wasm),
        "memory for 10× the input": rounded(whole.bytes / tenth.bytes),
      });
    }
  }
  sites.forEach((site) => site.close());
  return rows;
}
