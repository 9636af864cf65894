// Applies the stored theme before the first paint. src/browser/theme.rs does the rest.
try {
  const theme = localStorage.getItem("chalkbox:theme");
  if (theme === "dark" || theme === "light") document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked, so the system's theme stands.
}
