import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "browser",
  outputDir: "../build/playwright",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    channel: "chromium",
    launchOptions: { executablePath: process.env.CHROMIUM },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
