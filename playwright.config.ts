import { defineConfig } from "playwright/test";
import { findChromium } from "./scripts/checks/browser";

/** Every test runs against the production build, started by the same launcher as `npm start`. */
export default defineConfig({
  testMatch: "*.spec.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    viewport: { width: 360, height: 740 },
    // Far from the site's zone, to show up any date that follows the visitor's.
    timezoneId: "Asia/Tokyo",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
  projects: [
    { name: "http", testDir: "tests/http" },
    { name: "browser", testDir: "tests/browser" },
  ],
});
