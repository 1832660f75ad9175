// The game ignores a second tap or Enter that comes too soon, which it tells by the events' times.
// This clock moves only with each press, so no test waits for it and no busy machine upsets it.

/** Runs in the page. Presses are a second apart, unless `window.millisAPress` says otherwise. */
export function installEventClock() {
  if (window.millisAPress) return;
  window.millisAPress = 1000;
  window.eventTime = 0;
  for (const press of ["pointerdown", "keydown"])
    addEventListener(press, () => (window.eventTime += window.millisAPress), true);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get: () => window.eventTime,
    configurable: true,
  });
}
