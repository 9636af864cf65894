// The home page's links to the games that are under way. src/browser/bookmarks.rs leaves them in storage.
/* global element, pageAt */
/* exported showBookmarks */

/** @param {HTMLElement} home */
function showBookmarks(home) {
  const links = savedBookmarks().flatMap((bookmark) => {
    const [fragment, ...words] = bookmark.split(" ");
    const [href, label] = [`#${fragment}`, `Go on: ${words.join(" ")}`];
    const page = pageAt(href);
    return page ? [element("a", { href, className: `button ${page.section}` }, label)] : [];
  });
  home.querySelector(".bookmarks")?.replaceChildren(...links);
}

function savedBookmarks() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("chalkbox:bookmark:"));
    return keys.sort().map((key) => localStorage.getItem(key) ?? "");
  } catch {
    // With storage blocked, no game has been kept.
    return [];
  }
}
