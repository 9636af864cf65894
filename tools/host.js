// Serves a built site as GitHub Pages does, and says how to launch a browser for it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/some/sub-path/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const launchOptions = {
  executablePath: process.env.HEADLESS,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

/** @type {Map<string, Buffer>} */
const zipped = new Map();

/**
 * Serves a folder under a sub-path, gzipped and cacheable for ten minutes. Setting `folder` deploys another, and
 * `intercept` can answer in its place. `sent` lists what it has served.
 * @param {string} folder
 */
export async function host(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    const file = join(site.folder, normalize(`/${path}`));
    const body =
      zipped.get(file) ??
      (await readFile(file).then(
        (bytes) => gzipSync(bytes, { level: 9 }),
        () => null,
      ));
    if (!body || !pathname.startsWith(SUB_PATH)) return response.writeHead(404).end();
    zipped.set(file, body);
    const headers = {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    };
    response.writeHead(200, headers);
    if (site.intercept(path, body, response)) return;
    site.sent.push({ path, bytes: body.length });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    /** @type {{ path: string, bytes: number }[]} */
    sent: [],
    /** @type {(path: string, body: Buffer, response: import("node:http").ServerResponse) => boolean} */
    intercept: () => false,
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
