// Asks before the page is left while something is only in memory, which src/browser/web_storage.rs marks on the page.
// It has to work after the program has stopped.
/* exported reloadSafely */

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
