// Installs the service worker, and offers the updates that it finds.
/* global showBanner */
/* exported workOffline */

const UPDATE_CHECK_MS = 60 * 60 * 1000;
let isWorkingOffline = false;

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  const reload = () => {
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  };
  const later = () => document.getElementById("update")?.toggleAttribute("hidden", true);
  showBanner("update", "A new version of Chalkbox is ready.", { Reload: reload, Later: later });
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const offerIfWaiting = () => {
    if (registration.waiting && navigator.serviceWorker.controller) offerUpdate(registration);
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);

  // Moving between pages is no navigation, so the browser would not look for an update by itself.
  const check = () => registration.update().catch(() => undefined);
  document.addEventListener("visibilitychange", check);
  setInterval(check, UPDATE_CHECK_MS);
}

/** The worker fetches the whole site, so call this only once a page is usable. */
function workOffline() {
  // Only a sealed release has a build. Under `trunk serve`, a worker would serve stale files.
  if (isWorkingOffline || !document.documentElement.dataset.build || !("serviceWorker" in navigator)) return;
  isWorkingOffline = true;
  navigator.serviceWorker
    .register("worker.js", { updateViaCache: "none" })
    .then(watchForUpdates)
    .catch((error) => console.info("Chalkbox will not work offline here.", error));
}
