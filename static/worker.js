// Starts the analyst, from the files of the release that asked for it.

try {
  const { default: init } = await import(`./analyst.js${location.search}`);
  await init({ module_or_path: `./analyst_bg.wasm${location.search}` });
} catch (error) {
  // The page hears of an error, but not of a rejected promise.
  reportError(error);
}
export {};
