// The service worker. The build puts two constants above it: BUILD, a hash of the whole site, and FILES, which
// maps each file to its own hash. Each build has a cache of its own, so old and new files never mix.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites, and other copies of Chalkbox, may share the origin.
const PREFIX = `chalkbox:${worker.registration.scope} `;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * The copies of a file that any build has cached.
 * @param {string} path
 */
async function copiesOf(path) {
  const copies = await Promise.all((await ourCaches()).map((cacheName) => caches.match(path, { cacheName })));
  return copies.filter((copy) => copy !== undefined);
}

/** @param {Response} response */
async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/**
 * A file that has this hash: another build's copy if it has not changed, and otherwise the host's.
 * @param {string} path
 * @param {string} integrity
 */
async function obtain(path, integrity) {
  for (const copy of await copiesOf(path)) {
    if ((await hashOf(copy)) === integrity) return copy;
  }
  // A file from another deployment fails its hash, and the page has the rest tried again later.
  const download = (/** @type {RequestCache} */ cache) => fetch(path, { cache, integrity, priority: "low" });
  return download("force-cache").catch(() => download("reload"));
}

/**
 * The worker that opens files is large, and few visits need it, so it comes last.
 * @param {string} path
 */
const rank = (path) => Number(path.startsWith("opener"));

/** Adds whatever this build's cache lacks: everything at first, and later what a cut or another site has left out. */
async function fill() {
  const cache = await caches.open(PREFIX + BUILD);
  // One at a time, so that a file that the page has just asked for is not crowded out.
  for (const [path, integrity] of Object.entries(FILES).sort(([one], [other]) => rank(one) - rank(other))) {
    if (!(await cache.match(path))) await cache.put(path, await obtain(path, integrity));
  }
}

/**
 * Deletes other builds, once the only page that is open is known to be running this one.
 * @param {unknown} running The build of the page that has spoken.
 */
async function tidy(running) {
  const { scope, installing, waiting } = worker.registration;
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const pages = clients.filter(({ url }) => url.startsWith(scope));
  if (running !== BUILD || pages.length > 1 || installing || waiting) return;
  const others = (await ourCaches()).filter((name) => name !== PREFIX + BUILD);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * A page names its build when it asks for data. A file that this build lacks may be the code of an earlier one, whose
 * names never come again, for a tab that is still open.
 * @param {string} path
 * @param {string | null} build
 */
async function cached(path, build) {
  if (!build && !Object.hasOwn(FILES, path)) return (await copiesOf(path))[0];
  return caches.match(path, { cacheName: PREFIX + (build ?? BUILD) });
}

/**
 * @param {Request} request
 * @param {URL} url
 */
async function respond(request, url) {
  const path = (url.origin + url.pathname).slice(worker.registration.scope.length) || "index.html";
  const copy = await cached(path, url.searchParams.get("build")).catch(() => undefined);
  if (!copy) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  return copy.redirected ? new Response(copy.body, copy) : copy;
}

/** @param {ExtendableMessageEvent} message */
async function answer({ data, ports }) {
  const [filling] = await Promise.allSettled([fill(), tidy(data?.running)]);
  ports[0]?.postMessage(filling.status === "fulfilled");
}

// It takes over without waiting for a page to ask, as a release that fails to start could never ask.
worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Any message also has it ask again to take over, as the worker before it may have been busy the first time.
worker.addEventListener("message", (event) => event.waitUntil(Promise.all([worker.skipWaiting(), answer(event)])));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(request, new URL(request.url)));
  }
});
