// Starts the analyst, from the module that the page has compiled. Every release can use this file.

/**
 * @param {MessageEvent<{ glue: string, module: WebAssembly.Module }>} message
 * @returns {Promise<void>}
 */
async function start({ data: { glue, module } }) {
  const { default: init } = await import(glue);
  await init({ module_or_path: module });
}

// The page hears of an error, but not of a rejected promise.
addEventListener("message", (message) => start(message).catch(reportError), { once: true });
export {};
