import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "form-action 'none'",
].join("; ");

/** Has the browser refuse any request to another host. The development server needs more. */
const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

export default defineConfig({
  // Relative links let the built folder stand under any path.
  base: "./",
  plugins: [react(), contentPolicy],
  worker: { format: "es" },
  optimizeDeps: { exclude: ["oddsmith"] },
  server: { fs: { allow: [".", "../../crates/oddsmith-js"] } },
  build: { chunkSizeWarningLimit: 1000 },
});
