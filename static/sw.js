// Keeps one whole release for offline play. scripts/seal.sh puts FILES in front of this.
/* global FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites on this origin keep caches too, so ours are named by scope.
const family = `wumpus ${scope} `;
const release =
  family +
  Object.values(FILES)
    .map((hash) => hash.slice(0, 8))
    .join("");

/**
 * Fetches past the HTTP cache, and fails unless the file belongs to this release.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function fill(file) {
  const bytes = FILES[file].replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
  const fetched = await fetch(scope + file, {
    cache: "reload",
    integrity: `sha256-${btoa(bytes)}`,
  });
  // Some servers redirect index.html, and a redirected response cannot answer a navigation.
  const response = new Response(fetched.body, fetched);
  await (await caches.open(release)).put(scope + file, response.clone());
  return response;
}

/** @returns {Promise<void>} */
async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== release);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) =>
  event.waitUntil(Promise.all(Object.keys(FILES).map(fill))),
);
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(scope, "") || "index.html";
  if (Object.hasOwn(FILES, file)) {
    const cached = caches.match(scope + file, { cacheName: release });
    event.respondWith(cached.then((hit) => hit ?? fill(file)).catch(() => fetch(event.request)));
  }
});
