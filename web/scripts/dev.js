import { watch } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildEngine } from "./engine.js";
import { serve } from "./serve.js";
import { buildSite } from "./site.js";
import { fail, WEB } from "./tools.js";

const { values } = parseArgs({
  options: { quick: { type: "boolean" }, port: { type: "string", default: "8045" } },
});

buildEngine(values);
buildSite();
const { url } = await serve({ port: Number(values.port) }).catch((error) =>
  fail(`cannot serve on port ${values.port}: ${error.message}. Choose another with --port.`),
);
console.log(`Kakuro is at ${url} (Ctrl-C stops it). Edits to web/src show on reload.`);

function rebuild() {
  try {
    buildSite();
  } catch (error) {
    // esbuild has printed its own errors, and the next edit may mend them.
    if (!error.errors) throw error;
  }
}

let pending;
watch(join(WEB, "src"), { recursive: true }, () => {
  clearTimeout(pending);
  pending = setTimeout(rebuild, 50);
});
