// Shows the page that the address names: the home page from this file, and any other from its download.
/* global abandon, download, element, fetchData, noticeParts, pageAt, routeOf */
/* global reloadLatest, showBookmarks, startThemeButton, workOffline */
/* exported startShell */

/** A download that takes longer than this goes on, but the page offers to start it again. */
const STALL_MS = 8000;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Call this once the header and the home page have been parsed. */
function startShell() {
  const home = part("main > *");
  let visit = new AbortController();

  /** Resolves to whether the address is still the one to show. */
  async function showAddress() {
    visit.abort();
    const { signal } = (visit = new AbortController());
    const route = routeOf(location.hash);
    const page = pageAt(location.hash);
    markSection(page?.section);
    keepCodeSetting();
    if (page) await showPage(page, signal, followLink);
    else showHome(home, route);
    return !signal.aborted;
  }

  async function followLink() {
    const shown = showAddress();
    scrollTo(0, 0);
    bringFocusIn();
    if (await shown) bringFocusIn();
  }

  keepAddressOverReload();
  showAddress();
  document.documentElement.classList.remove("away-from-home");
  addEventListener("hashchange", followLink);
  addEventListener("storage", ({ key }) => (key?.includes(":bookmark:") ?? true) && showBookmarks(home));
  for (const kind of ["pointerover", "focusin"]) addEventListener(kind, fetchAhead);
  startThemeButton(part(".theme"));
}

/** A teacher's `code=off` holds for the whole tab. src/browser/programs.rs reads it. */
function keepCodeSetting() {
  const setting = new URLSearchParams(location.hash.split("?")[1]).get("code");
  if (setting) withTabStorage((tab) => tab.setItem("chalkbox:code", setting));
}

/** A reload opens the address as it was when the reload began, though the page may have changed it since. */
function keepAddressOverReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  withTabStorage((tab) => {
    const last = tab.getItem("chalkbox:address");
    tab.removeItem("chalkbox:address");
    if (last && visit?.type === "reload") history.replaceState(null, "", last);
  });
  addEventListener("pagehide", () => withTabStorage((tab) => tab.setItem("chalkbox:address", location.hash)));
}

/** @param {(tab: Storage) => void} use */
function withTabStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // With storage blocked or full, the address alone counts.
  }
}

/** Focuses the heading, or what stands in for the page, unless the page has focused a control of its own. */
function bringFocusIn() {
  if (!part("main").contains(document.activeElement)) part("h1, p.loading, .loading button").focus();
}

/** @param {Event} event */
function fetchAhead({ target }) {
  const link = target instanceof Element && target.closest("a[href^='#']");
  const page = link instanceof HTMLAnchorElement && pageAt(link.hash);
  if (page) download(page);
}

/** @param {string | undefined} section The route of the program that the page belongs to. */
function markSection(section) {
  part("main").className = section ?? "";
  part("nav").hidden = !section;
  for (const link of part("nav").children) link.ariaCurrent = link.className === section ? "page" : null;
}

/**
 * @param {HTMLElement} home
 * @param {string} route Anything but the empty route is unknown.
 */
function showHome(home, route) {
  const name = route.length > 32 ? `${route.slice(0, 32)}…` : route;
  const problem = `There is no page called “${name}”. Here is everything that there is.`;
  showBookmarks(home);
  part("main").replaceChildren(...(route ? [element("p", { className: "alert", role: "alert" }, problem)] : []), home);
  document.title = `${route ? "Page not found" : part("h1").textContent} · Chalkbox`;
  workOffline();
}

/**
 * @param {Page} page
 * @param {AbortSignal} signal Tells that the page has been left.
 * @param {() => void} showAgain
 */
async function showPage(page, signal, showAgain) {
  const main = part("main");
  const retry = () => {
    abandon(page);
    showAgain();
  };
  /** @param {string} text */
  const offerRetry = (text) => {
    if (signal.aborted) return;
    const hadFocus = main.contains(document.activeElement);
    const parts = noticeParts(text, { Retry: retry, Reload: reloadLatest });
    main.replaceChildren(element("div", { className: "notice loading" }, ...parts));
    if (hadFocus) bringFocusIn();
  };

  document.title = `${page.title} · Chalkbox`;
  main.replaceChildren(element("p", { className: "loading", role: "status", tabIndex: -1 }, "Sharpening the chalk…"));
  const stall = setTimeout(offerRetry, STALL_MS, `${page.title} is taking a long time to load. Check the connection.`);
  const data = fetchData(page);
  const code = await download(page).catch(() => undefined);
  clearTimeout(stall);
  if (signal.aborted) return;
  if (!code) {
    workOffline();
    return offerRetry(`${page.title} could not load. Check the connection, and that this browser allows WebAssembly.`);
  }

  const root = element("div", {});
  main.replaceChildren(root);
  const mounted = code.mount(root);
  signal.addEventListener("abort", () => mounted.unmount());
  data.then(workOffline);
  // Yew draws in a microtask, which is ahead of this one in the queue.
  await Promise.resolve();
}
