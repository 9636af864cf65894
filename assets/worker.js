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

async function precache() {
  const cache = await caches.open(PREFIX + BUILD);
  // One at a time, so that a page that someone has just asked for is not crowded out.
  for (const [path, integrity] of Object.entries(FILES)) {
    // A file from another deployment fails its hash, and the install is tried again later.
    await cache.add(new Request(path, { cache: buildInPath(path) ? "default" : "reload", integrity, priority: "low" }));
  }
}

/** Deletes earlier builds, unless another tab may still be running one. */
async function tidy() {
  if ((await worker.clients.matchAll()).length > 1) return;
  // Caches are listed from the oldest, and any after this build's belongs to a newer one that is waiting.
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const earlier = ours.slice(0, Math.max(0, ours.indexOf(PREFIX + BUILD)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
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

worker.addEventListener("install", (event) => event.waitUntil(precache()));

worker.addEventListener("activate", (event) => event.waitUntil(tidy().then(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const { scope } = worker.registration;
  const path = (url.origin + url.pathname).slice(scope.length) || "index.html";
  const build = buildInPath(path) ?? url.searchParams.get("build");
  if (event.request.method === "GET" && url.href.startsWith(scope) && (build || Object.hasOwn(FILES, path))) {
    event.respondWith(respond(event.request, path, build ?? BUILD));
    if (event.request.mode === "navigate") event.waitUntil(tidy());
  }
});
