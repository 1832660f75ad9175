// Starts Python and the examiner, and then takes away what a student's code must not reach.
/* global PYTHON */
import runner from "./runner.py";

const WITHHELD = [
  // The network
  ...["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource"],
  ...["FontFace", "fonts", "Notification", "importScripts", "Worker", "SharedWorker"],
  // What is stored, and other tabs
  ...["caches", "indexedDB", "navigator", "BroadcastChannel", "webkitRequestFileSystem"],
  "webkitRequestFileSystemSync",
  // Running text as JavaScript, which could call import()
  ...["eval", "setInterval"],
];

/**
 * @param {string} file
 * @returns {string}
 */
const beside = (file) => new URL(file + location.search, location.href).href;

/** @returns {void} */
function withhold() {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    WITHHELD.forEach((name) => Reflect.deleteProperty(scope, name));
  }
  for (const example of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Reflect.deleteProperty(Object.getPrototypeOf(example), "constructor");
  }
  const wait = setTimeout;
  Object.assign(globalThis, {
    Function: Object.assign(function () {}, { prototype: Function.prototype }),
    setTimeout: (/** @type {() => void} */ then, /** @type {number} */ millis) =>
      wait(() => then(), millis),
  });
}

/**
 * Python looks in this for a signal as it runs. It finds one each quarter of a second, and
 * runner.py then sees whether the turn has gone on too long.
 * @returns {{ 0: number }}
 */
function ticker() {
  const SIGVTALRM = 26;
  let next = 0;
  return {
    get 0() {
      if (Date.now() < next) return 0;
      next = Date.now() + 250;
      return SIGVTALRM;
    },
    set 0(_cleared) {},
  };
}

try {
  const indexURL = new URL(PYTHON.folder, location.href).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const { default: startExaminer } = await import(beside("examiner.js"));
  const python = await loadPyodide({ indexURL, jsglobals: {}, env: { PYTHONHASHSEED: "0" } });
  python.runPython(runner);
  python.setInterruptBuffer(ticker());
  Object.assign(globalThis, { runPython: python.globals.get("run") });
  await startExaminer({ module_or_path: beside("examiner_bg.wasm") });
  withhold();
} catch (error) {
  // The page hears of an error, but not of a rejected promise.
  reportError(error);
}
