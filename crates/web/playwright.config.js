import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions } from "./tests/browser/support/browser.js";

const port = Number(process.env.PORT ?? 8191);

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/terminal.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { ...DESKTOP, colorScheme: "dark", launchOptions, baseURL: `http://127.0.0.1:${port}/` },
  webServer: {
    command: `cargo xtask web --serve --port ${port} ${process.env.XTASK_FLAGS ?? ""}`,
    port,
    timeout: 1_200_000,
  },
});
