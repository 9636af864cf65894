import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["assets/shell/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["assets/worker.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.serviceworker, BUILD: "readonly", FILES: "readonly" },
    },
  },
  { files: ["assets/site/*.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  // These run in Node, and send functions to run in the page.
  {
    files: ["*.js", "tests/**/*.js", "tools/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
