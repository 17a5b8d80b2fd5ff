// In Node the module is read from disk on import, so nothing has to be awaited.

import { readFileSync } from "node:fs";

import { initSync } from "./module.js";

initSync(readFileSync(new URL("../wasm/oddsmith_bg.wasm", import.meta.url)));

export * from "./index.js";
