import { defineConfig } from "@playwright/test";

const { CHROMIUM, FIREFOX } = process.env;
const chromium = {
  name: "chromium",
  testIgnore: "webkit.spec.js",
  use: { browserName: "chromium", launchOptions: { executablePath: CHROMIUM } },
};
// Headless Firefox reports no pointer at all. 6 is a fine one that can hover: a mouse.
const firefoxUserPrefs = { "ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6 };
const firefox = {
  name: "firefox",
  // Only what can differ between browsers: focus, keys, files, storage, workers and layout.
  grep: /@firefox/,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: FIREFOX, firefoxUserPrefs },
  },
};

// Playwright drives only its own WebKit, so these tests bring a driver for the system's.
const webkit = { name: "webkit", testMatch: "webkit.spec.js" };

export default defineConfig({
  projects: FIREFOX ? [chromium, firefox, webkit] : [chromium, webkit],
  // Without a GPU, animations cost more than all else. The tests that they bear on turn them on.
  use: { viewport: { width: 1360, height: 860 }, reducedMotion: "reduce", actionTimeout: 30_000 },
  workers: 2,
  // A browser can fail to start on a busy machine. A test that passes only then is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // These only end a test that has hung, so they leave room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  outputDir: "../../target/browser-tests",
});
