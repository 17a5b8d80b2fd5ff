// Builds the `oddsmith` package if it is missing, or older than the sources in crates/.

import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const NOT_SOURCES = new Set(["dist", "node_modules", "target", "test", "tests", "tools", "wasm"]);
const crates = resolve(import.meta.dirname, "../../../crates");
const library = join(crates, "oddsmith-js");
const built = join(library, "dist", "index.js");

/**
 * When a source in `folder` last changed.
 * @param {string} folder
 * @returns {number}
 */
function lastChange(folder) {
  const times = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SOURCES.has(entry.name) ? 0 : lastChange(path);
    return /\.(rs|ts|toml|json)$/.test(entry.name) ? statSync(path).mtimeMs : 0;
  });
  return Math.max(0, ...times);
}

if (!existsSync(built) || statSync(built).mtimeMs < lastChange(crates)) {
  console.log("Building the oddsmith package. This needs Rust, and takes a few minutes.");
  execSync("npm install --no-package-lock && npm run build", { cwd: library, stdio: "inherit" });
}
