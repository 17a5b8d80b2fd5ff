import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "wasm", "js/generated"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  // tsc checks names, and knows Node's globals.
  { rules: { "no-undef": "off" } },
];
