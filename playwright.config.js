import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/host.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions,
    actionTimeout: 20_000,
    // Tests of motion, and of working offline, turn these back on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
