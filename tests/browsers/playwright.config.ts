import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. Each browser is driven by its own WebDriver.
export default defineConfig({
  outputDir: "../../test-results",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: "list",
});
