import { defineConfig } from "@playwright/test";
import { browserFlags, findBrowser } from "./scripts/lib/browser.ts";

const report = process.env.TEST_REPORT;

export default defineConfig({
  testDir: "tests/browser",
  // Each has a server and a browser of its own.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // The report still names a test that needed its second try.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: report ? [["list"], ["json", { outputFile: report }]] : "list",
  use: {
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser(), args: browserFlags },
  },
});
