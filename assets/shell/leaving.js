// Asks before the page is left while something is only in memory, which src/browser/web_storage.rs marks on the page.
// It has to work after the program has stopped.
/* exported reloadSafely, hasUnsavedElsewhere */

let hasAgreedToLeave = false;

function hasUnsaved() {
  return document.documentElement.matches("[data-unsaved], [data-unsaved-for-tab]");
}

/** It asks by itself, as Safari on a phone does not heed `beforeunload`. */
function reloadSafely() {
  hasAgreedToLeave = !hasUnsaved() || confirm("Some of your work could not be saved. Reload, and lose it?");
  if (hasAgreedToLeave) location.reload();
}

addEventListener("beforeunload", (event) => {
  if (hasUnsaved() && !hasAgreedToLeave) event.preventDefault();
});

// Full storage cannot carry word of itself, so a tab holds a lock while it has something unsaved.
const UNSAVED_LOCK = "chalkbox-unsaved";
/** @type {AbortController | undefined} */
let holding;

new MutationObserver(() => {
  holding?.abort();
  holding = document.documentElement.hasAttribute("data-unsaved") ? new AbortController() : undefined;
  const signal = holding?.signal;
  const held = signal && new Promise((release) => signal.addEventListener("abort", release));
  if (held) navigator.locks?.request(UNSAVED_LOCK, { mode: "shared" }, () => held);
}).observe(document.documentElement, { attributeFilter: ["data-unsaved"] });

async function hasUnsavedElsewhere() {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === UNSAVED_LOCK).length > (holding ? 1 : 0);
}
