import { defineConfig } from "@playwright/test";

// The limits are only for a hang: a busy machine must not fail a test.
export default defineConfig({
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 240_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 240_000,
    locale: "en-GB",
    launchOptions: { executablePath: process.env.UTTT_CHROMIUM },
  },
});
