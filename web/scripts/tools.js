// Finds the programs that the build and the tests need, and fetches those that it can.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(WEB, "..");
export const WASM_TARGET = "wasm32-unknown-unknown";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "kakuro");
const CONDA_RUST = "1.96.0";

export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

/** Runs a program in view of the user, and says whether it succeeded. */
export function run(program, args, env = process.env) {
  return spawnSync(program, args, { cwd: ROOT, env, stdio: ["ignore", 2, 2] }).status === 0;
}

/** What a program prints, or undefined if it is absent or fails. */
export function output(program, args, env = process.env) {
  const result = spawnSync(program, args, { cwd: ROOT, env, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

function buildsWasm(env) {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], env);
  return libraries !== undefined && existsSync(libraries);
}

/** An environment whose `cargo` can build for WebAssembly. */
export function wasmEnvironment() {
  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  const cached = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  const ready = () => [process.env, cached].find(buildsWasm);
  if (!ready() && onPath("rustup")) {
    run("rustup", ["target", "add", WASM_TARGET]);
  }
  if (!ready() && onPath("micromamba")) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  return (
    ready() ??
    fail(
      `Rust's ${WASM_TARGET} target is missing. Run \`rustup target add ${WASM_TARGET}\`, ` +
        "or put micromamba on PATH and this command will fetch it from conda-forge.",
    )
  );
}

/** The wasm-bindgen program, whose version must be that of the crate. */
export function wasmBindgen() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const prefix = join(CACHE, `wasm-bindgen-${version}`);
  const suits = (program) => output(program, ["--version"])?.split(" ")[1] === version;
  const ready = () => ["wasm-bindgen", join(prefix, "bin", "wasm-bindgen")].find(suits);
  const install = ["install", "wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen"];
  if (!ready()) {
    run("cargo", [...install, "--debug", "--root", prefix]);
  }
  return ready() ?? fail(`wasm-bindgen ${version} is missing. Run \`cargo ${install.join(" ")}\`.`);
}

const BROWSERS = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

export function browserPath(browser) {
  const names = BROWSERS[browser] ?? fail(`KAKURO_BROWSER is chromium or firefox, not ${browser}.`);
  const variable = browser.toUpperCase();
  const path = process.env[variable] ?? names.map(onPath).find(Boolean);
  return path && existsSync(path)
    ? path
    : fail(
        `${browser} is missing. Run \`apt-get install ${names[0]}\`, or set ${variable} to its path.`,
      );
}

/** The folder that cargo builds into. */
export function cargoTarget() {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  return metadata ? JSON.parse(metadata).target_directory : fail("Rust's cargo is not on PATH.");
}

/** The native program: the one that KAKURO names, or else a fresh build. */
export function nativeProgram() {
  if (process.env.KAKURO) return process.env.KAKURO;
  if (!run("cargo", ["build", "--release", "--locked", "-p", "kakuro-cli"])) {
    fail("the native program did not build");
  }
  return join(cargoTarget(), "release", "kakuro");
}
