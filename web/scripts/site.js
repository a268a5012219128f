// Bundles the app and its engine into web/dist.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";
import { ENGINE } from "./engine.js";
import { WEB } from "./tools.js";

export const DIST = join(WEB, "dist");

const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** Writes a file whose name changes with its content, so that no cache mixes two releases. */
function writeHashed(name, content) {
  const hashed = name.replace(".", `-${digest(content)}.`);
  writeFileSync(join(DIST, hashed), content);
  return hashed;
}

/** Bundles one entry point with these constants, writes the files it refers to, and returns it. */
function bundle(entry, constants = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [join(WEB, "src", entry)],
    outdir: DIST,
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome125", "firefox124", "safari17.5"],
    loader: { ".woff2": "file" },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  const code = outputFiles.find((file) => /\.(js|css)$/.test(file.path));
  for (const file of outputFiles.filter((file) => file !== code)) {
    writeFileSync(join(DIST, basename(file.path)), file.contents);
  }
  return code.text;
}

export function buildSite() {
  rmSync(DIST, { recursive: true, force: true });
  cpSync(join(WEB, "static"), DIST, { recursive: true });
  const fontLicence = join(WEB, "node_modules/@fontsource-variable/figtree/LICENSE");
  cpSync(fontLicence, join(DIST, "font-licence.txt"));

  const ENGINE_URL = writeHashed("engine.wasm", readFileSync(ENGINE));
  const WORKER_SOURCE = bundle("workers/engine.ts");
  const names = {
    "engine.wasm": ENGINE_URL,
    "app.js": writeHashed("app.js", bundle("main.ts", { ENGINE_URL, WORKER_SOURCE })),
    "app.css": writeHashed("app.css", bundle("styles/index.css")),
  };
  const page = readFileSync(join(DIST, "index.html"), "utf8").replace(
    /(?<=")(engine\.wasm|app\.js|app\.css)(?=")/g,
    (name) => names[name],
  );
  writeFileSync(join(DIST, "index.html"), page);

  const files = readdirSync(DIST).sort();
  const RELEASE = digest(Buffer.concat(files.map((name) => readFileSync(join(DIST, name)))));
  const FILES = files.map((name) => (name === "index.html" ? "./" : name));
  writeFileSync(join(DIST, "offline.js"), bundle("workers/offline.ts", { RELEASE, FILES }));
}
