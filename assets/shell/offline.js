// Installs the service worker, and offers the updates that it finds.
/* global reloadSafely, showBanner */
/* exported reloadLatest, workOffline */

const UPDATE_CHECK_MS = 60 * 60 * 1000;
/** After a failure, Reload waits at most this long for a mended release to be fetched. */
const UPDATE_WAIT_MS = 30_000;

// Only a sealed release has a build. Under `trunk serve`, a worker would serve stale files.
const workers = document.documentElement.dataset.build ? navigator.serviceWorker : undefined;
/** @type {Promise<void> | undefined} */
let workingOffline;

// A new worker takes over as soon as it has the whole site. It goes on serving this page its own build.
{
  let hadWorker = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    const later = () => document.getElementById("update")?.toggleAttribute("hidden", true);
    if (hadWorker) showBanner("update", "A new version of Chalkbox is ready.", { Reload: reloadSafely, Later: later });
    hadWorker = true;
  });
}

/** The worker fetches the whole site, so call this only once a page is usable, or has failed. */
function workOffline() {
  workingOffline ??= workers
    ?.register("worker.js", { updateViaCache: "none" })
    .then(keepUpToDate)
    .catch((error) => console.info("Chalkbox will not work offline here.", error));
}

/** @param {ServiceWorkerRegistration} registration */
function keepUpToDate(registration) {
  const tellWorker = () => {
    // A message to a worker that is being replaced wakes it, and Chromium then leaves the new one waiting.
    const latest = registration.installing ? null : (registration.waiting ?? registration.active);
    latest?.postMessage({ running: document.documentElement.dataset.build });
  };
  // Moving between pages is no navigation, so the browser would not look for an update by itself.
  const check = () => registration.update().then(tellWorker, tellWorker);
  check();
  document.addEventListener("visibilitychange", check);
  setInterval(check, UPDATE_CHECK_MS);
}

/**
 * Reloads after a failure, into a mended release if there is one.
 * @param {Event} event
 */
async function reloadLatest({ target }) {
  const update = async () => {
    const registration = await workers?.getRegistration();
    await registration?.update();
    const next = registration?.installing ?? registration?.waiting;
    while (next && !["activated", "redundant"].includes(next.state)) {
      if (next.state === "installed") next.postMessage("take over");
      await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
    }
  };
  const button = /** @type {HTMLElement} */ (target);
  button.textContent = "Looking for an update…";
  await Promise.race([update().catch(() => undefined), new Promise((resolve) => setTimeout(resolve, UPDATE_WAIT_MS))]);
  button.textContent = "Reload";
  reloadSafely();
}
