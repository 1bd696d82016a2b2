import { defineConfig } from "@playwright/test";
import { BROWSER_LAUNCH } from "./bin/chromium.mjs";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // Each worker runs a server and a browser.
  workers: 2,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    locale: "en-US",
    timezoneId: "America/Chicago",
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: BROWSER_LAUNCH,
  },
});
