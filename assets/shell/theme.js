// Light or dark. The stored choice is applied before the first paint.
/* exported startThemeButton */

const THEME_KEY = "chalkbox:theme";

try {
  const theme = localStorage.getItem(THEME_KEY);
  if (theme === "dark" || theme === "light") document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked, so the system's theme stands.
}

/** @param {HTMLElement} button */
function startThemeButton(button) {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const showState = () => button.setAttribute("aria-pressed", String(isDark()));

  button.addEventListener("click", () => {
    // Switching back to the system's own theme goes back to following the system.
    if (isDark() === system.matches) dataset.theme = isDark() ? "light" : "dark";
    else delete dataset.theme;
    showState();
    try {
      if (dataset.theme) localStorage.setItem(THEME_KEY, dataset.theme);
      else localStorage.removeItem(THEME_KEY);
    } catch {
      // Storage is blocked or full, so the choice lasts until a reload.
    }
  });
  system.addEventListener("change", showState);
  showState();
}
