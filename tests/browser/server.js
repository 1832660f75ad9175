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
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};
const zipped = new Map();

/**
 * `site.root` may be changed to deploy another build, and `site.headers` added to each answer.
 * `site.requests` lists what was asked for, and paths that match `site.missing` are not found.
 */
export async function serve() {
  const site = { root: DIST, requests: [], hasServiceWorker: true };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.match(
      /^\/games\/wumpus\/(.*)/,
    )?.[1];
    site.requests.push(request.url);
    try {
      if (site.missing?.test(path) || (path === "sw.js" && !site.hasServiceWorker))
        throw new Error("Withheld.");
      const file = join(site.root, path === "" ? "index.html" : path);
      if (!zipped.has(file)) zipped.set(file, gzipSync(await readFile(file)));
      const headers = {
        "content-type": TYPES[extname(file)] ?? "text/plain",
        "content-encoding": "gzip",
        "cache-control": "max-age=600",
        ...site.headers,
      };
      response.writeHead(200, headers).end(zipped.get(file));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}/games/wumpus/`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
