import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,components,scripts,tests}/**/*.test.ts"],
    testNamePattern: process.env.TEST_QUICK ? /^(?!.*@full)/ : undefined,
    globalSetup: ["tests/support/prepare-vitest.ts"],
    setupFiles: ["tests/support/vitest-setup.ts"],
    // One more than the cores, since a test often waits for its database or its mail server.
    maxWorkers: availableParallelism() + 1,
    // A worker keeps the libraries that it has loaded. The set-up file gives each test file the rest anew.
    isolate: false,
    // These only end what hangs. On a busy machine anything can take five times as long.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // As in Playwright. The default of 1 s would time the machine.
    expect: { poll: { timeout: 15_000 } },
    // These import Next's modules without the file extension, which only a bundler resolves.
    server: { deps: { inline: ["next-auth", "next-intl"] } },
  },
});
