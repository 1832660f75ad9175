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
// A worker that takes over only to leave still serves the open page, and the HTTP cache would let it refill.
let isLeaving = false;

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
 * @param {string} url
 * @returns {string}
 */
const fileAt = (url) => url.replace(/[?#].*/, "").replace(scope, "") || "index.html";

/**
 * Python's folder is named by its version, so no HTTP cache can hold another's files.
 * @param {string} file
 * @returns {boolean}
 */
const isPython = (file) => file.startsWith("on-demand/workshop/python-");

/**
 * Trunk.toml has `trunk serve` say this.
 * @param {Response} response
 * @returns {boolean}
 */
const isTemporary = (response) => response.headers.has("wumpus-temporary");

/**
 * Fails unless the file belongs to this release. The HTTP cache has most of them from the page's
 * own load, but it may hold another release's.
 * @param {string} file
 * @param {string[]} [loaded] The addresses that the page has fetched, which may have queries.
 * @returns {Promise<Response>}
 */
async function fill(file, loaded = [scope]) {
  const bytes = FILES[file].replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
  const integrity = `sha256-${btoa(bytes)}`;
  const url = loaded.find((address) => fileAt(address) === file) ?? scope + file;
  const fetched = await fetch(url, { cache: "force-cache", integrity }).catch(() =>
    fetch(scope + file, { cache: "reload", integrity }),
  );
  // A redirected response cannot answer a navigation.
  const response = new Response(fetched.body, fetched);
  if (isLeaving || isTemporary(response)) return response;
  const place = placeOf(file);
  await (await caches.open(place.cacheName)).put(place.url, response.clone());
  return response;
}

/**
 * @param {string[]} loaded
 * @returns {Promise<void>}
 */
async function keepWorkshop(loaded) {
  const keep = async (/** @type {string} */ file) =>
    (await caches.match(placeOf(file).url, { cacheName: onDemand })) ?? fill(file, loaded);
  const files = Object.keys(FILES).filter((file) => file.startsWith("on-demand/workshop/"));
  await Promise.all(files.map(keep));
}

/** @returns {Promise<void>} */
async function install() {
  const files = Object.keys(FILES).filter((file) => placeOf(file).cacheName === release);
  // From a temporary server nothing is kept, and this takes over only to leave.
  if ((await Promise.all(files.map((file) => fill(file)))).some(isTemporary)) {
    isLeaving = true;
    await caches.delete(release);
    return worker.skipWaiting();
  }
  // Whoever has the workshop offline keeps it through an update. Only what has changed is fetched.
  const kept = (await caches.has(onDemand)) ? await (await caches.open(onDemand)).keys() : [];
  // The game's update does not depend on it.
  if (kept.some(({ url }) => isPython(url.replace(scope, ""))))
    await keepWorkshop([]).catch(() => {});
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
  event.waitUntil(event.data.workshop ? keepWorkshop(event.data.workshop) : worker.skipWaiting()),
);
worker.addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url);
  if (Object.hasOwn(FILES, file)) {
    const { cacheName, url } = placeOf(file);
    const cached = caches.match(url, { cacheName });
    // Checking a file holds it back until its last byte, which would hide Python's progress.
    const missed = () => (isPython(file) ? fetch(event.request) : fill(file, [event.request.url]));
    event.respondWith(cached.then((hit) => hit ?? missed()).catch(() => fetch(event.request)));
  }
});
