// Fetches the program, and until it runs, shows either the home page or how far the download has got.
/* global noticeParts, reloadLatest, workOffline */
/* exported loadProgram */

/** A download that brings nothing for this long goes on, but the page offers to start it again. */
const STALL_MS = 8000;

/** The download starts in the head, so whatever touches the page waits for this. */
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** The first part of the address's route, which is empty on the home page. */
const section = () => location.hash.replace(/^#*\/*/, "").split(/[/?]/)[0];

function showFrame() {
  document.documentElement.classList.toggle("away-from-home", section() !== "");
}

// This runs in the head, so that the home page never flashes by on the way to another.
showFrame();

function followLink() {
  showFrame();
  scrollTo(0, 0);
  part(section() ? ".loading" : "h1").focus();
}

/**
 * Trunk writes the call to this, from `pattern_script` in Trunk.toml.
 * @param {string} script
 * @param {string} wasm
 */
function loadProgram(script, wasm) {
  parsed.then(() => addEventListener("hashchange", followLink));
  tryToStart(script, wasm, "");
}

/**
 * @param {string} script
 * @param {string} wasm
 * @param {string} query Browsers and caches remember a failure, so each try after one needs an address of its own.
 */
async function tryToStart(script, wasm, query) {
  const attempt = new AbortController();
  const retry = () => {
    attempt.abort();
    tryToStart(script, wasm, `?try=${Math.random().toString(36).slice(2)}`);
  };
  let stall = 0;
  let isWaiting = true;
  /** @param {number} bytes */
  const onProgress = async (bytes) => {
    await parsed;
    if (!isWaiting) return;
    showProgress(bytes);
    clearTimeout(stall);
    const offer = () => offerRetry("Chalkbox is taking a long time to load. Check the connection.", retry);
    stall = setTimeout(offer, STALL_MS);
  };

  try {
    onProgress(0);
    const compiled = fetch(wasm + query, { signal: attempt.signal }).then((response) => compile(response, onProgress));
    const [glue, module] = await Promise.all([import(script + query), compiled, parsed]).finally(() => {
      isWaiting = false;
      clearTimeout(stall);
    });
    attempt.signal.throwIfAborted();
    await takeOver(() => glue.default({ module_or_path: module }));
  } catch {
    if (attempt.signal.aborted) return;
    await parsed;
    offerRetry("Chalkbox could not load. Check the connection, and that this browser allows WebAssembly.", retry);
  }
  workOffline();
}

/**
 * A browser keeps its compiled code only for the response itself, so the bytes are counted in a copy.
 * @param {Response} response
 * @param {(bytes: number) => void} onProgress
 */
function compile(response, onProgress) {
  // The service worker's copy comes at once, and counting would only slow it.
  if (!navigator.serviceWorker?.controller) {
    let bytes = 0;
    const counter = new WritableStream({ write: (chunk) => onProgress((bytes += chunk.byteLength)) });
    // A cut fails the compiling too, which reports it.
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => undefined);
  }
  // Not every host knows this type, and compiling insists on it.
  const headers = { "content-type": "application/wasm" };
  const isTyped = response.headers.get("content-type") === headers["content-type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

/**
 * Runs the program, which draws the whole page afresh, and gives the focus back to the link or the page that had it.
 * @param {() => Promise<unknown>} run
 */
async function takeOver(run) {
  const holder = document.activeElement;
  await run();
  removeEventListener("hashchange", followLink);
  document.documentElement.classList.remove("away-from-home");
  if (holder === document.body || document.activeElement !== document.body) return;
  const href = holder instanceof HTMLAnchorElement && holder.href;
  const twin = [...document.links].find((link) => link.href === href && link.checkVisibility());
  (twin ?? part("h1")).focus({ preventScroll: true });
}

/** @param {number} bytes */
function showProgress(bytes) {
  /** @type {HTMLProgressElement} */ (part("progress")).value = bytes;
  const notice = part(".loading .notice");
  if (notice.contains(document.activeElement)) part(".loading").focus();
  notice.hidden = true;
}

/**
 * @param {string} text
 * @param {() => void} retry
 */
function offerRetry(text, retry) {
  const notice = part(".loading .notice");
  const hadFocus = part(".loading").contains(document.activeElement);
  notice.replaceChildren(...noticeParts(text, { Retry: retry, Reload: reloadLatest }));
  notice.hidden = false;
  if (hadFocus) part(".loading button").focus();
}
