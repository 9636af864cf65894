// The service worker. The build puts two constants above it: BUILD, a hash of the whole site, and FILES, which
// maps each file to its own hash. Each build has a cache of its own, so old and new files never mix.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites, and other copies of Chalkbox, may share the origin.
const PREFIX = `chalkbox:${worker.registration.scope} `;

/**
 * Each page's code is in a folder named for its build, and so never changes.
 * @param {string} path
 */
const buildInPath = (path) => path.match(/^pages\/([^/]+)\//)?.[1];

/** Fetches whatever this build's cache lacks: everything at first, and later anything that has been deleted. */
async function fill() {
  const cache = await caches.open(PREFIX + BUILD);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  // One at a time, so that a page that someone has just asked for is not crowded out.
  for (const [path, integrity] of Object.entries(FILES)) {
    if (cached.has(new URL(path, worker.registration.scope).href)) continue;
    // A file from another deployment fails its hash, and the whole is tried again later.
    const add = (/** @type {RequestCache} */ mode) =>
      cache.add(new Request(path, { cache: mode, integrity, priority: "low" }));
    await add("force-cache").catch(() => add("reload"));
  }
}

/**
 * Deletes other builds, once the only page that is open is known to be running this one.
 * @param {unknown} running The build of the page that has spoken.
 */
async function tidy(running) {
  const { scope, installing, waiting } = worker.registration;
  const pages = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(scope),
  );
  if (running !== BUILD || pages.length > 1 || installing || waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} build
 */
async function respond(request, path, build) {
  const cached = await caches.match(path, { cacheName: PREFIX + build });
  if (!cached) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  return cached.redirected ? new Response(cached.body, cached) : cached;
}

// It takes over without waiting for a page to ask, as a release that fails to start could never ask.
worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Any message also has it ask again to take over, as the worker before it may have been busy the first time.
worker.addEventListener("message", (event) => {
  event.waitUntil(Promise.allSettled([worker.skipWaiting(), tidy(event.data?.running), fill()]));
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const { scope } = worker.registration;
  const path = (url.origin + url.pathname).slice(scope.length) || "index.html";
  const build = buildInPath(path) ?? url.searchParams.get("build");
  if (event.request.method === "GET" && url.href.startsWith(scope) && (build || Object.hasOwn(FILES, path))) {
    event.respondWith(respond(event.request, path, build ?? BUILD));
  }
});
