import { defineConfig } from "playwright/test";
import { findTestBrowser, LEAN_FLAGS } from "./scripts/checks/browser";
import { QUICK } from "./tests/support/round";

/** Every test runs against the production build. */
export default defineConfig({
  testMatch: "*.spec.ts",
  globalSetup: "./tests/support/prepare-run.ts",
  grepInvert: QUICK ? /@full/ : undefined,
  // This only ends what hangs. On a busy machine anything can take five times as long.
  timeout: 300_000,
  expect: { timeout: 15_000 },
  // One more than a small machine's cores, since a test often waits: for a frame, a poll or the site's timers.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    viewport: { width: 360, height: 740 },
    // Far from the site's zone, to show up any date that follows the visitor's.
    timezoneId: "Asia/Tokyo",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findTestBrowser(),
      args: [
        ...LEAN_FLAGS,
        // Nothing leaves this machine. A test fakes an outside service with a route of its own.
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      ],
    },
  },
  projects: [
    { name: "http", testDir: "tests/http" },
    { name: "browser", testDir: "tests/browser" },
  ],
});
