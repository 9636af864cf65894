// Fetches each page's code and style sheet, once. This comes first in the head, so that the first page's is on its way at once.
/* global PAGES, PARTS */
/* exported abandon, download, downloadPart, fetchData, pageAt, routeOf */

/** @typedef {{ mount(root: Element): { unmount(): void } }} Download */

/** @type {Map<string, { ready: Promise<Download>, controller: AbortController }>} */
const downloads = new Map();
/** Browsers and caches remember a failure, so each try after one needs an address of its own. */
let query = "";

/**
 * What follows the `#/` of an address, without its parameters.
 * @param {string} hash
 */
function routeOf(hash) {
  return hash.split("?")[0].replace(/^#*\/*|\/+$/g, "");
}

/**
 * As `page_at` in src/site.
 * @param {string} hash
 */
function pageAt(hash) {
  const given = new URLSearchParams(hash.split("?")[1]);
  const fits = (/** @type {string[]} */ names) => names.length === 0 || names.some((name) => given.has(name));
  return PAGES.findLast((page) => page.route === routeOf(hash) && fits(page.parameters));
}

/**
 * The code of a page or a part, fetched and started.
 * @param {Files} page
 */
function download(page) {
  const earlier = downloads.get(page.download);
  if (earlier) return earlier.ready;

  const controller = new AbortController();
  const ready = Promise.all([
    import(`./${page.download}.js${query}`),
    fetch(`${page.download}_bg.wasm${query}`, { signal: controller.signal }),
    addSheet(`${page.download}.css${query}`),
  ]).then(async ([module, wasm]) => {
    await module.default({ module_or_path: wasm });
    return module;
  });
  downloads.set(page.download, { ready, controller });
  ready.catch(() => controller.signal.aborted || abandon(page));
  return ready;
}

/**
 * For src/browser/parts.rs.
 * @param {string} name
 * @param {boolean} afresh
 */
function downloadPart(name, afresh) {
  if (afresh) abandon(PARTS[name]);
  return download(PARTS[name]);
}

/** @param {string} href */
function addSheet(href) {
  return new Promise((onload, onerror) => {
    // The head may not have been parsed yet, and a page's sheet must come after the shared ones in it.
    document.documentElement.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });
}

/**
 * Gives up on a page's download, so that the next one starts afresh.
 * @param {Files} page
 */
function abandon(page) {
  downloads.get(page.download)?.controller.abort();
  downloads.delete(page.download);
  query = `?try=${Math.random().toString(36).slice(2)}`;
}

/**
 * Starts on the word data that a page's first move needs, where src/browser/word_data.rs will find it. The page
 * itself reports a failure.
 * @param {Page} page
 */
async function fetchData({ data }) {
  if (!data) return;
  /** @type {Map<string, Promise<Response>>} */
  const requests = (window.chalkboxWordRequests ??= new Map());
  const { build } = document.documentElement.dataset;
  if (!requests.has(data)) requests.set(data, fetch(build ? `${data}?build=${build}` : data));
  await Promise.allSettled([requests.get(data)?.then((response) => response.clone().blob())]);
}

{
  const page = pageAt(location.hash);
  if (page) {
    document.documentElement.classList.add("away-from-home");
    download(page);
    fetchData(page);
  }
}
