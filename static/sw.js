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
// What is fetched only when asked for outlasts a release, for as long as its contents do not change.
const onDemand = `wumpus-on-demand ${scope}`;

/**
 * Where a file is kept.
 * @param {string} file
 * @returns {{ cacheName: string, url: string }}
 */
const placeOf = (file) =>
  file.startsWith("on-demand/")
    ? { cacheName: onDemand, url: `${scope}${file}?${FILES[file]}` }
    : { cacheName: release, url: scope + file };

/**
 * Python's folder is named by its version, so no HTTP cache can hold another's files.
 * @param {string} file
 * @returns {boolean}
 */
const isPython = (file) => file.startsWith("on-demand/workshop/python-");

/**
 * Fails unless the file belongs to this release. The HTTP cache has most of them from the page's
 * own load, but it may hold another release's.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function fill(file) {
  const bytes = FILES[file].replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
  const integrity = `sha256-${btoa(bytes)}`;
  // The page itself came from the bare address.
  const url = file === "index.html" ? scope : scope + file;
  const fetched = await fetch(url, { cache: "force-cache", integrity }).catch(() =>
    fetch(url, { cache: "reload", integrity }),
  );
  // A redirected response cannot answer a navigation.
  const response = new Response(fetched.body, fetched);
  // Trunk.toml has `trunk serve` say this.
  if (response.headers.has("wumpus-temporary")) return response;
  const place = placeOf(file);
  await (await caches.open(place.cacheName)).put(place.url, response.clone());
  return response;
}

/** @returns {Promise<void>} */
async function keepWorkshop() {
  const keep = async (/** @type {string} */ file) =>
    (await caches.match(placeOf(file).url, { cacheName: onDemand })) ?? fill(file);
  const files = Object.keys(FILES).filter((file) => file.startsWith("on-demand/workshop/"));
  await Promise.all(files.map(keep));
}

/** @returns {Promise<void>} */
async function install() {
  const files = Object.keys(FILES).filter((file) => placeOf(file).cacheName === release);
  await Promise.all(files.map(fill));
  // From a temporary server nothing was kept, and this takes over only to leave.
  if (!(await caches.has(release))) return worker.skipWaiting();
  // Whoever has the workshop offline keeps it through an update. Only what has changed is fetched.
  const kept = (await caches.has(onDemand)) ? await (await caches.open(onDemand)).keys() : [];
  // The game's update does not depend on it.
  if (kept.some(({ url }) => isPython(url.replace(scope, ""))))
    await keepWorkshop().catch(() => {});
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== release);
  await Promise.all(old.map((name) => caches.delete(name)));
  if (!(await caches.has(release))) {
    await caches.delete(onDemand);
    await worker.registration.unregister();
    return;
  }
  if (await caches.has(onDemand)) {
    const [cache, wanted] = [
      await caches.open(onDemand),
      Object.keys(FILES).map((file) => placeOf(file).url),
    ];
    const outdated = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
    await Promise.all(outdated.map((request) => cache.delete(request)));
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "keep the workshop" ? keepWorkshop() : worker.skipWaiting()),
);
worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(scope, "") || "index.html";
  if (Object.hasOwn(FILES, file)) {
    const { cacheName, url } = placeOf(file);
    const cached = caches.match(url, { cacheName });
    // Checking a file holds it back until its last byte, which would hide Python's progress.
    const missed = () => (isPython(file) ? fetch(event.request) : fill(file));
    event.respondWith(cached.then((hit) => hit ?? missed()).catch(() => fetch(event.request)));
  }
});
