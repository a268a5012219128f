// A static server for web/dist, on loopback only. It compresses, as a real host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./site.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** Starts the server. Port 0 takes any free one. `folder` is the path that the app lives under. */
export async function serve({ port = 0, folder = "/" } = {}) {
  const gzipped = new Map();
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const name = path.slice(folder.length) || "index.html";
    const isOurs = path.startsWith(folder) && /^\w[\w.-]*$/.test(name);
    const body = isOurs && (await readFile(join(DIST, name)).catch(() => undefined));
    if (!body) {
      response.writeHead(404).end("Not found");
      return;
    }
    if (!gzipped.get(name)?.body.equals(body))
      gzipped.set(name, { body, compressed: gzipSync(body) });
    const { compressed } = gzipped.get(name);
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "content-encoding": "gzip",
      "content-length": compressed.length,
      "cache-control": "no-cache",
    });
    response.end(compressed);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
