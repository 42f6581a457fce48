import { defineConfig } from "@playwright/test";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

export default defineConfig({
  testDir: "tests/e2e",
  timeout: 300_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking"],
    },
  },
  projects: [
    { name: "phone", use: PHONE },
    { name: "desktop", use: DESKTOP, grep: /@desktop/ },
  ],
});
