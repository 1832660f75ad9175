// What the workshop's screen needs of JavaScript: the editor, the download and the worker.
/* global PYTHON */
import { Editor } from "./editor.js";

const here = new URL(import.meta.url);

/**
 * @param {string} file
 * @returns {string}
 */
const beside = (file) => new URL(`${file}?release=${here.searchParams.get("release")}`, here).href;

/**
 * Brings Python into the browser's caches, which the worker then loads it from.
 * @param {(share: number, size: number) => void} onProgress
 * @returns {Promise<void>}
 */
export async function fetchPython(onProgress) {
  let bytes = 0;
  onProgress(0, PYTHON.gzipped);
  const fetchFile = async (/** @type {string} */ file) => {
    const response = await fetch(new URL(PYTHON.folder + file, here));
    if (!response.ok || !response.body) throw new Error(`${file} was not found`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes += part.value.length;
      onProgress(bytes / PYTHON.bytes, PYTHON.gzipped);
    }
  };
  // All must have ended before a failure is told, or progress would follow it.
  const results = await Promise.allSettled(PYTHON.files.map(fetchFile));
  if (results.some(({ status }) => status === "rejected"))
    throw new Error("Python was not fetched.");
  // On a first visit it is not yet in charge, and has seen none of this.
  const workshop = [here.href, ...["worker.js", "examiner.js", "examiner_bg.wasm"].map(beside)];
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ workshop }));
}

/**
 * @param {ConstructorParameters<typeof Editor>} settings
 * @returns {Editor}
 */
export const makeEditor = (...settings) => new Editor(...settings);

/** @returns {Worker} */
export function startWorker() {
  return new Worker(beside("worker.js"), { type: "module" });
}
