// Starts the game, says so if it cannot, and offers each new release.

const FIRST_PAUSE_MILLIS = 2000;
const LONGEST_PAUSE_MILLIS = 60_000;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const { glue, wasm } = /** @type {HTMLElement} */ (document.querySelector("[data-wasm]")).dataset;
// The later programs' names have no hash, so an HTTP cache could serve another release's.
const release = `?release=${wasm?.match(/-(\w+)_bg/)?.[1] ?? ""}`;
// A browser remembers an import that failed, so each try has an address of its own.
let tries = 0;

/**
 * @param {string} script
 * @param {string} module
 * @returns {Promise<void>}
 */
async function start(script, module) {
  const { default: init } = await import(script);
  await init({ module_or_path: module });
}

/**
 * @param {string} href
 * @returns {Promise<unknown>}
 */
const addStyles = (href) =>
  new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    ),
  );

// The game calls these when it needs its other programs.
Object.assign(globalThis, {
  wumpusFiles: {
    /** @returns {Worker} */
    startWorker: () => new Worker(`worker.js${release}`, { type: "module" }),
    /** @returns {Promise<void>} */
    async startExtras() {
      await Promise.all(
        ["panels", "motion", "chalk", "classroom", "workshop"].map((part) =>
          addStyles(`extras-${part}.css${release}`),
        ),
      );
      await start(`./extras.js${release}&try=${++tries}`, `extras_bg.wasm${release}`);
    },
    /** @returns {Promise<unknown>} */
    loadWorkshop: () => import(`./on-demand/workshop/page.js${release}&try=${++tries}`),
  },
});

/**
 * Installs the service worker. Without one the game still plays, but only online.
 * @param {number} pause How long to wait for another try, in milliseconds.
 * @returns {Promise<void>}
 */
async function keepOffline(pause) {
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => null);
  if (registration) offerUpdates(registration);
  if (registration && (await isInstalled(registration))) return;
  await new Promise((wake) => {
    setTimeout(wake, pause);
    addEventListener("online", wake, { once: true });
  });
  return keepOffline(Math.min(2 * pause, LONGEST_PAUSE_MILLIS));
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<boolean>} False if the first download was cut.
 */
async function isInstalled({ installing, waiting, active }) {
  if (waiting || active || !installing) return Boolean(waiting || active);
  await new Promise((changed) => installing.addEventListener("statechange", changed));
  return installing.state !== "redundant";
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {void}
 */
function offerUpdates(registration) {
  /** @returns {void} */
  const offer = () => {
    // It stays if another tab takes the update, since this one is then out of date.
    if (registration.waiting && navigator.serviceWorker.controller)
      element("update").hidden = false;
  };
  registration.onupdatefound = () =>
    registration.installing?.addEventListener("statechange", offer);
  registration.installing?.addEventListener("statechange", offer);
  offer();
  element("take-update").onclick = () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    // Another tab may have taken the update already.
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  };
}

/**
 * Safari does not shrink the page for its keyboard. It covers the page, and slides it up.
 * @param {VisualViewport} viewport
 * @returns {void}
 */
function followKeyboard(viewport) {
  /** @returns {void} */
  const fit = () => {
    const { height, pageTop, scale } = viewport;
    // Zooming in shrinks the viewport too, and should move nothing.
    const isCovered = scale < 1.01 && height < document.documentElement.clientHeight - 1;
    document.body.style.height = isCovered ? `${height}px` : "";
    document.body.style.marginTop = isCovered ? `${pageTop}px` : "";
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function fail(error) {
  // An open dialog would keep the message out of reach.
  document.getElementById("app")?.remove();
  element("failure").hidden = false;
  element("cause").textContent ||= String(error);
}

// The game's panics arrive here, and so do the browser's exceptions that pass through it.
// Those of extensions do not pass through it, and are no reason to stop.
addEventListener("error", ({ error }) => /wasm/.test(error?.stack) && fail(error));
addEventListener("unhandledrejection", ({ reason }) => /wasm/.test(reason?.stack) && fail(reason));
if (visualViewport) followKeyboard(visualViewport);
await start(String(glue), String(wasm)).catch(fail);
// Pages served over plain HTTP have none.
if (navigator.serviceWorker) keepOffline(FIRST_PAUSE_MILLIS);
export {};
