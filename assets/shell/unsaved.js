// Asks before the page is left while something is only in memory.
/* exported reloadSafely */

let hasAgreedToLeave = false;

function hasUnsaved() {
  return Boolean(window.chalkboxUnsaved?.size || window.chalkboxUnsavedForTab?.size);
}

/** It asks by itself, as Safari on a phone does not heed `beforeunload`. */
function reloadSafely() {
  hasAgreedToLeave = !hasUnsaved() || confirm("Some of your work could not be saved. Reload, and lose it?");
  if (hasAgreedToLeave) location.reload();
}

addEventListener("beforeunload", (event) => {
  if (hasUnsaved() && !hasAgreedToLeave) event.preventDefault();
});
