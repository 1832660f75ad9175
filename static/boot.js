// Starts the game, says so if it cannot, and offers each new release.

const FIRST_PAUSE_MILLIS = 2000;
const LONGEST_PAUSE_MILLIS = 60_000;
const UNSAVED =
  "This browser has not saved your latest work, and updating loses it. You can export it from Settings first. Update anyway?";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const { glue, wasm } = /** @type {HTMLElement} */ (document.querySelector("[data-wasm]")).dataset;
// The workshop's files have no hash in their names, so an HTTP cache could serve another release's.
const release = `?release=${wasm?.match(/-(\w+)_bg/)?.[1] ?? ""}`;
// A browser remembers an import that failed, so each try has an address of its own.
let tries = 0;

/** @returns {Promise<void>} */
async function start() {
  // The game calls these. Its worker runs the same module, so that nothing is fetched or compiled again.
  const wumpusFiles = {
    /**
     * @param {WebAssembly.Module} module
     * @returns {Worker}
     */
    startWorker(module) {
      const worker = new Worker("start-analyst.js", { type: "module" });
      worker.postMessage({ glue, module });
      return worker;
    },
    /** @returns {Promise<unknown>} */
    loadWorkshop: () => import(`./on-demand/workshop/page.js${release}&try=${++tries}`),
  };
  Object.assign(globalThis, { wumpusFiles });
  const { default: init } = await import(String(glue));
  await init({ module_or_path: wasm });
}

/**
 * Installs the service worker. Without one the game still plays, but only online.
 * @param {number} pause How long to wait for another try, in milliseconds.
 * @returns {Promise<void>}
 */
async function keepOffline(pause) {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    offerUpdates(registration);
    if (await isInstalled(registration)) return;
  } catch (error) {
    // A browser that forbids it will not change its mind.
    if (error instanceof DOMException && error.name === "SecurityError") return;
  }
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
    if (document.querySelector("[data-unsaved]") && !confirm(UNSAVED)) return;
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
 * A browser that translates the page puts a <font> in the place of each text. The game knows only the
 * text, so that is put back as soon as the game changes it, removes it or builds beside it.
 * @returns {void}
 */
function outlastTranslation() {
  /** @type {WeakMap<Node, ChildNode>} */
  const standIns = new WeakMap();
  /**
   * @param {Node | null} text
   * @returns {void}
   */
  const putBack = (text) => {
    if (text && !text.parentNode) standIns.get(text)?.replaceWith(text);
  };
  /**
   * @param {Node} parent
   * @returns {void}
   */
  const guard = (parent) => {
    parent.removeChild = (child) => {
      putBack(child);
      Node.prototype.removeChild.call(parent, child);
      return child;
    };
    parent.insertBefore = (node, next) => {
      putBack(next);
      Node.prototype.insertBefore.call(parent, node, next);
      return node;
    };
  };
  const changes = new MutationObserver((records) =>
    records.forEach(({ target }) => putBack(target)),
  );
  new MutationObserver((records) => {
    const fonts = records.flatMap(({ target, addedNodes }) =>
      [...addedNodes].filter((node) => node.nodeName === "FONT").map((font) => ({ target, font })),
    );
    for (const { target: parent, removedNodes } of fonts.length ? records : []) {
      for (const text of removedNodes) {
        const at = fonts.findIndex(({ target }) => target === parent);
        if (!(text instanceof Text) || at < 0) continue;
        standIns.set(text, /** @type {ChildNode} */ (fonts.splice(at, 1)[0].font));
        changes.observe(text, { characterData: true });
        guard(parent);
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function fail(error) {
  // An open dialog would keep the message out of reach.
  for (const id of ["opening", "app"]) document.getElementById(id)?.remove();
  element("failure").hidden = false;
  element("cause").textContent ||= String(error);
}

// The game's panics arrive here, and so do the browser's exceptions that pass through it.
// Those of extensions do not pass through it, and are no reason to stop.
addEventListener("error", ({ error }) => /wasm/.test(error?.stack) && fail(error));
addEventListener("unhandledrejection", ({ reason }) => /wasm/.test(reason?.stack) && fail(reason));
if (visualViewport) followKeyboard(visualViewport);
outlastTranslation();
await start().catch(fail);
// Pages served over plain HTTP have none.
if (navigator.serviceWorker) keepOffline(FIRST_PAUSE_MILLIS);
export {};
