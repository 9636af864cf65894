// Messages that have to be shown without the program.
/* global reloadLatest */
/* exported noticeParts, showBanner */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * An alert, and a button for each action.
 * @param {string} text
 * @param {Record<string, (event: Event) => void>} actions
 */
function noticeParts(text, actions) {
  const buttons = Object.entries(actions).map(([label, onclick]) => element("button", { onclick }, label));
  return [element("p", { role: "alert" }, text), ...buttons];
}

/**
 * @param {"failure" | "update"} id
 * @param {string} text
 * @param {Record<string, (event: Event) => void>} actions
 */
function showBanner(id, text, actions) {
  const banner = document.getElementById(id);
  banner?.replaceChildren(...noticeParts(text, actions));
  banner?.toggleAttribute("hidden", false);
}

/** @param {unknown} error */
function reportTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    const text = "Chalkbox has stopped because of a fault of its own. What was saved is safe.";
    showBanner("failure", text, { Reload: reloadLatest });
  }
}

addEventListener("error", (event) => reportTrap(event.error));
addEventListener("unhandledrejection", (event) => reportTrap(event.reason));
