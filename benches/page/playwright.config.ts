import { defineConfig } from "@playwright/test";
import tests, { PHONE } from "../../playwright.config";

// One at a time, so that no figure shares the processor with another.
export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  timeout: 1_800_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: "list",
  use: { ...tests.use, ...PHONE, actionTimeout: 60_000 },
});
