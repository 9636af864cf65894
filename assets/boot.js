// What has to work before the wasm arrives, or without it: the theme, the failure notice, and updates.
(function () {
  const root = document.documentElement;

  try {
    const theme = localStorage.getItem("chalkbox:theme");
    if (theme === "dark" || theme === "light") root.dataset.theme = theme;
  } catch {
    // Storage is blocked, so the system's theme stands.
  }

  /**
   * @param {string} id
   * @param {string} text
   * @param {Record<string, () => void>} actions
   */
  function showBanner(id, text, actions) {
    const banner = document.getElementById(id);
    if (!banner) {
      addEventListener("DOMContentLoaded", () => showBanner(id, text, actions));
      return;
    }
    const message = Object.assign(document.createElement("p"), { role: "alert", textContent: text });
    const buttons = Object.entries(actions).map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    );
    banner.replaceChildren(message, ...buttons);
    banner.hidden = false;
  }

  let hasStarted = false;

  /** @param {unknown} error */
  function reportFailure(error) {
    if (hasStarted && !(error instanceof WebAssembly.RuntimeError)) return;
    const text = hasStarted
      ? "Chalkbox has stopped because of a fault of its own. What was saved is safe."
      : "Chalkbox could not load. Check the connection, and that this browser allows WebAssembly.";
    showBanner("failure", text, { Reload: () => location.reload() });
  }

  addEventListener(
    "error",
    (event) => {
      // A missing style sheet or icon does not stop the app.
      if (event.target === window || event.target instanceof HTMLScriptElement) reportFailure(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => reportFailure(event.reason));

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

  async function workOffline() {
    const registration = await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
    const offerIfWaiting = () => {
      if (registration.waiting && navigator.serviceWorker.controller) offerUpdate(registration);
    };
    const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
    offerIfWaiting();
    watchInstall();
    registration.addEventListener("updatefound", watchInstall);

    // Moving between pages loads nothing, so the browser would not look for an update by itself.
    const check = () => registration.update().catch(() => undefined);
    document.addEventListener("visibilitychange", check);
    setInterval(check, 60 * 60 * 1000);
  }

  addEventListener("TrunkApplicationStarted", () => {
    hasStarted = true;
    document.getElementById("failure")?.toggleAttribute("hidden", true);
    // Only a sealed release has a build. Under `trunk serve`, a worker would serve stale files.
    if (root.dataset.build && "serviceWorker" in navigator) {
      workOffline().catch((error) => console.info("Chalkbox will not work offline here.", error));
    }
  });
})();
