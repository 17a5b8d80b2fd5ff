import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const PORT = 4179;

/** The browser named by `CHROMIUM`, or one on the PATH. With neither, Playwright uses its own. */
const chromium =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    )
    .find(existsSync);

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://localhost:${PORT}/dist/`,
    launchOptions: { executablePath: chromium },
    reducedMotion: "reduce",
  },
  // A plain file server, on which the built folder stands under a path.
  webServer: { command: `sirv . --dev --quiet --port ${PORT}`, port: PORT },
});
