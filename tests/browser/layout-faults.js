// What a small screen may not do to the page.

/** Runs in the page, and lists what is too small, overlaps, is out of reach or scrolls sideways. */
export function layoutFaults() {
  const dialog = document.querySelector("dialog[open]");
  const shown = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter(
      (element) => element.getClientRects().length > 0,
    );
  const name = (element) =>
    element.getAttribute("aria-label") || element.textContent.slice(0, 30) || element.tagName;
  const CONTROLS = "button, input, select, textarea";
  const faults = [];

  // A finished chalk cave takes no taps.
  for (const target of shown(`${CONTROLS}, [role=gridcell]:not(.finished *)`)) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.round(Math.min(width, height)) < 44)
      faults.push(`“${name(target)}” is ${width}×${height}`);
    if (target.matches("button") && target.scrollWidth > target.clientWidth + 1)
      faults.push(`“${name(target)}” spills out of its button`);
  }
  const isTouch = matchMedia("(pointer: coarse)").matches;
  for (const field of shown("input:not([type=file]), select, textarea, [contenteditable]")) {
    if (isTouch && parseFloat(getComputedStyle(field).fontSize) < 16)
      faults.push(`iOS would zoom into “${name(field)}”`);
  }
  // Any cave but a small grid pans, where that keeps its rooms large enough to tap.
  const pans = (element) =>
    element.matches(".map") &&
    ![9, 16, 25].includes(element.querySelectorAll("[role=gridcell]").length);
  for (const element of [document.documentElement, dialog ?? document.body, ...shown("*")]) {
    const scrolls =
      element === document.documentElement ||
      /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && !pans(element) && element.scrollWidth > element.clientWidth + 1)
      faults.push(`${element.className || element.tagName} scrolls sideways`);
  }
  for (const body of shown(".panel-body")) {
    if (body.clientHeight < 44) faults.push(`the panel's body is ${body.clientHeight} px high`);
  }
  const parts = shown(
    `${CONTROLS}, h1, h2, h3, .note, .notice span, .map, .scroller, .panel-body, .clues`,
  ).map((part) => [
    name(part),
    part.getBoundingClientRect(),
    // What scrolls inside a panel can only collide with its neighbours there. The lab's tabs stay
    // put, and the rest passes beneath them.
    part.parentElement.closest("dialog, .lab-tabs, .panel-body, .clues, .rail"),
  ]);
  parts.forEach(([one, a, scroller], at) => {
    if (!scroller && a.bottom > innerHeight + 1) faults.push(`“${one}” is below the screen`);
    for (const [other, b] of parts.slice(at + 1).filter((part) => part[2] === scroller)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`“${one}” overlaps “${other}”`);
    }
  });
  return faults;
}
