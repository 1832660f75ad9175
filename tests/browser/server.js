// Serves a built site as GitHub Pages does: under a sub-path, cached for ten minutes.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST =
  process.env.WUMPUS_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".txt": "text/plain; charset=utf-8",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};
const BASE = "/games/wumpus/";
/** Tests spare the processor. Benchmarks need the usual sizes. */
const LEVEL = process.env.TEST_WORKER_INDEX ? 1 : 6;
const zipped = new Map();

/** What `site` has at `path`, gzipped, or `null`. */
async function find(site, path) {
  if (site.missing?.test(path) || (path === "sw.js" && !site.hasServiceWorker)) return null;
  const file = join(site.root, path);
  try {
    if (!zipped.has(file)) zipped.set(file, gzipSync(await readFile(file), { level: LEVEL }));
    return zipped.get(file);
  } catch {
    return null;
  }
}

/**
 * `site.requests` lists what was asked for, and `site.sent` the files that were found. These may be set:
 * - `root`, to deploy another build;
 * - `headers`, which are added to each answer;
 * - `missing`, a pattern of the paths that are not found;
 * - `deliver(response, body, path)`, to send a file slowly, late or in part.
 */
export async function serve() {
  const site = {
    root: DIST,
    requests: [],
    sent: [],
    hasServiceWorker: true,
    deliver: (response, body) => response.end(body),
    /** Under whatever query. The browser looks for a newer service worker when it likes. */
    sentTwice: () => [
      ...new Set(site.sent.filter((path, at) => path !== "sw.js" && site.sent.indexOf(path) < at)),
    ],
  };
  const server = createServer(async (request, response) => {
    site.requests.push(request.url);
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.slice(BASE.length) || "index.html";
    const body = pathname.startsWith(BASE) && (await find(site, path));
    if (!body) return response.writeHead(404).end();
    site.sent.push(path);
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "text/plain",
      "content-encoding": "gzip",
      "content-length": body.length,
      "cache-control": "max-age=600",
      ...site.headers,
    });
    site.deliver(response, body, path);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
