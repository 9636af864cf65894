// Installs the service worker, and offers the updates that it finds.
/* global reloadSafely, showBanner */
/* exported reloadLatest, workOffline */

const UPDATE_CHECK_MS = 60 * 60 * 1000;
/** After a cut, the wait before trying again starts at this and doubles. */
const FIRST_RETRY_MS = 2000;
const BUSY_CHECK_MS = 200;
/** After a failure, Reload waits at most this long for a mended release to be fetched. */
const UPDATE_WAIT_MS = 30_000;

// Only a sealed release has a build. Under `trunk serve`, a worker would serve stale files.
const { build } = document.documentElement.dataset;
const workers = build ? navigator.serviceWorker : undefined;
let nextCheck = 0;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A new worker takes over as soon as it has the whole site. It goes on serving this page its own build.
{
  let hadWorker = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    const later = () => document.getElementById("update")?.toggleAttribute("hidden", true);
    if (hadWorker) showBanner("update", "A new version of Chalkbox is ready.", { Reload: reloadSafely, Later: later });
    hadWorker = true;
  });
}

/** The worker fetches the whole site, so this waits until the page has all that its first move needs. */
async function workOffline() {
  if (!workers) return;
  while (document.querySelector("[aria-busy=true]")) await pause(BUSY_CHECK_MS);
  checkNow();
  // Moving between pages is no navigation, so the browser would not look for an update by itself.
  document.addEventListener("visibilitychange", checkNow);
  addEventListener("online", checkNow);
}

function checkNow() {
  check(FIRST_RETRY_MS);
}

/**
 * Brings the cache up to date, and plans the next check. Not every cut ends in an `online` event.
 * @param {number} retryMs
 */
async function check(retryMs) {
  const isWhole = await installLatest().then(fillCache, () => false);
  const wait = isWhole ? UPDATE_CHECK_MS : Math.min(retryMs, UPDATE_CHECK_MS);
  clearTimeout(nextCheck);
  nextCheck = setTimeout(check, wait, isWhole ? FIRST_RETRY_MS : 2 * wait);
}

/** Resolves to the worker of the latest release once it has taken over, and rejects if it could not be installed. */
async function installLatest() {
  // A first install that fails takes its registration with it, so each try registers.
  const registration = await workers?.register("worker.js", { updateViaCache: "none" });
  if (!registration?.installing) await registration?.update();
  const latest = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (latest?.state !== "activated") {
    if (!latest || latest.state === "redundant") throw new Error("The service worker could not be installed.");
    if (latest.state === "installed") latest.postMessage("take over");
    await new Promise((resolve) => latest.addEventListener("statechange", resolve, { once: true }));
  }
  return latest;
}

/**
 * Resolves to whether the worker has every file, as any site on the origin can delete a cache.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function fillCache(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ running: build }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/**
 * Reloads after a failure, into a mended release if there is one.
 * @param {Event} event
 */
async function reloadLatest({ target }) {
  const button = /** @type {HTMLElement} */ (target);
  button.textContent = "Looking for an update…";
  if (workers?.controller) await Promise.race([installLatest().catch(() => undefined), pause(UPDATE_WAIT_MS)]);
  button.textContent = "Reload";
  reloadSafely();
}
