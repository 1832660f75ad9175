// Small screens and large type.
import { PHONE, expect, test } from "./fixtures.js";
import { tour } from "./tour.js";

/** Runs in the page, and lists what is too small, overlaps, is out of reach or scrolls sideways. */
function layoutFaults() {
  const dialog = document.querySelector("dialog[open]");
  const shown = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter(
      (element) => element.getClientRects().length > 0,
    );
  const name = (element) =>
    element.getAttribute("aria-label") || element.textContent.slice(0, 30) || element.tagName;
  const CONTROLS = "button, input, select, textarea";
  const faults = [];

  for (const target of shown(`${CONTROLS}, [role=gridcell]`)) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.round(Math.min(width, height)) < 44)
      faults.push(`“${name(target)}” is ${width}×${height}`);
    if (target.matches("button") && target.scrollWidth > target.clientWidth + 1)
      faults.push(`“${name(target)}” spills out of its button`);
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
    part.parentElement.closest("dialog, .lab-tabs, .panel-body, .clues"),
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

for (const [way, smallest, larger] of [
  ["upright", { width: 320, height: 568 }, PHONE],
  // The larger is a 1360×860 window at 200% zoom.
  ["on its side", { width: 568, height: 320 }, { width: 680, height: 430 }],
]) {
  test.describe(`a small screen, ${way}`, () => {
    test.use({ viewport: smallest, reducedMotion: "reduce" });

    test("targets are 44 px, and nothing overlaps or scrolls sideways", async ({ game, page }) => {
      test.slow();
      await tour(game, async (_, screen) => {
        for (const [size, next] of [
          [smallest, larger],
          [larger, smallest],
        ]) {
          await game.settle();
          expect
            .soft(await page.evaluate(layoutFaults), `${screen}, ${size.width} wide`)
            .toEqual([]);
          await page.setViewportSize(next);
        }
      });
    });
  });
}

test("a keyboard that covers the page, as Safari's does, is made room for", async ({
  game,
  page,
}) => {
  const showOnly = (part) =>
    page.evaluate((part) => {
      for (const [name, value] of Object.entries(part))
        Object.defineProperty(visualViewport, name, { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, part);
  await page.setViewportSize(PHONE);
  await game.deal();
  await showOnly({ height: 380, pageTop: 200 });
  await game.type("south");
  for (const part of [
    game.button("Menu"),
    game.reply.getByText("stench", { exact: true }),
    game.input,
  ]) {
    await expect.poll(async () => (await part.boundingBox()).y).toBeGreaterThanOrEqual(200);
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(580);
  }
  await expect(game.notebook).toBeHidden();
  await showOnly({ scale: 2 });
  await expect(game.notebook).toBeVisible();
});

test("with a phone's keyboard up, the newest warning and the input are in view", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.deal();
  await game.type("help", "south");
  await page.setViewportSize({ width: 360, height: 300 });
  await expect(game.reply.getByText("stench", { exact: true })).toBeInViewport({ ratio: 0.99 });
  await game.type("east", "east");
  await expect(game.reply.getByText("breeze", { exact: true })).toBeInViewport({ ratio: 0.99 });
  await expect(game.input).toBeInViewport({ ratio: 0.99 });
});

test("with a phone's keyboard up, a warning at the end of a chain is in view", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 300 });
  await game.deal();
  await game.type("east, east, take the gold, south, south");
  await expect(game.reply.getByText("breeze", { exact: true })).toBeInViewport({ ratio: 0.99 });
});
