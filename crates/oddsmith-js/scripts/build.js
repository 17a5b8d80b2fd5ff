// Compiles the wasm module, and writes it with its glue into wasm/.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, rmSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const folder = resolve(import.meta.dirname, "..");

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} words
 */
function attempt(program, ...words) {
  const { status, stdout } = spawnSync(program, words, { cwd: folder, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {string[]} words */
function cargo(words, env = process.env) {
  // Standard output is left to npm, which prints the archive's name there.
  execFileSync("cargo", words, { cwd: folder, env, stdio: ["ignore", 2, 2] });
}

/**
 * The environment of a Rust that has the wasm target: the one in use, with the target added by
 * rustup if need be, or else conda-forge's, installed in `prefix`.
 * @param {string} prefix
 * @param {string} version
 */
function wasmToolchain(prefix, version) {
  const library = attempt("rustc", "--print", "target-libdir", "--target", TARGET);
  if (library && existsSync(library)) return process.env;

  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    console.error(`Installing Rust's ${TARGET} target`);
    if (attempt("rustup", "target", "add", TARGET) !== undefined) return process.env;
    const packages = [`rust=${version}`, `rust-std-${TARGET}=${version}`];
    const options = ["--yes", "--prefix", prefix, "--channel", "conda-forge"];
    if (attempt("micromamba", "create", ...options, ...packages) === undefined) {
      throw new Error(`neither rustup nor micromamba could install Rust's ${TARGET} target`);
    }
  }
  return {
    ...process.env,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    // conda-forge's Rust expects conda's own C compiler.
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER: "cc",
  };
}

const described = attempt("cargo", "metadata", "--no-deps", "--format-version", "1");
if (!described) throw new Error("building needs Rust, but `cargo metadata` failed");
/** @type {{target_directory: string, packages: {rust_version: string}[]}} */
const { target_directory: built, packages } = JSON.parse(described);

const toolchain = wasmToolchain(join(built, "minimum-rust"), packages[0].rust_version);
cargo(["build", "--locked", "--release", "--target", TARGET], toolchain);

for (const stale of ["dist", "wasm"]) rmSync(join(folder, stale), { recursive: true, force: true });
const bindgen = ["--manifest-path", "bindgen/Cargo.toml", "--target-dir", join(built, "bindgen")];
const module = join(built, TARGET, "release", "oddsmith_js.wasm");
cargo(["run", "--locked", ...bindgen, "--", module, "wasm"]);
copyFileSync(join(folder, "../poke-mechanics/NOTICE.md"), join(folder, "NOTICE.md"));
