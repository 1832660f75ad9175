// Motion, sound, sharing and the large map: what only a browser can show.
import { BE_EATEN, CAVE, PHONE, WIN, expect, test } from "./fixtures.js";

/** A 12×12 cave in which `explore` ends beside the wumpus. */
const LARGE_CAVE = "w1429fb9b431e9a681cb1d38c0f530dddc58b65dc48bf4afd664983e";

test.use({ reducedMotion: "no-preference" });

/** Keeps the keyframes of each glide in `window.glides`. */
const recordGlides = (page) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.glides = [];
    Element.prototype.animate = function (frames, ...rest) {
      window.glides.push(frames.map(({ transform }) => transform.match(/-?\d+/g).map(Number)));
      return animate.call(this, frames, ...rest);
    };
  });

test("the lamp leaves by one edge and enters by the other @firefox", async ({ game, page }) => {
  await recordGlides(page);
  await game.deal();
  await game.type("east", "east", "east");
  await game.expectAt("D1");
  const columns = (await page.evaluate(() => window.glides)).at(-1).map(([x]) => x);
  expect(columns).toEqual([450, 550, -50, 50]);
});

test("with reduced motion nothing glides", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await recordGlides(page);
  await game.deal();
  await game.type(...BE_EATEN);
  await expect(page.locator(".jaw").first()).toBeAttached();
  expect(await page.evaluate(() => [window.glides, document.getAnimations()])).toEqual([[], []]);
  await expect(page.locator(".motion :is(.jaw, .veil):visible")).toHaveCount(0);
});

test("a touch ends the motion, which leaves nothing over the map @firefox", async ({
  game,
  page,
}) => {
  await game.deal();
  await game.type(BE_EATEN[0]);
  // The jaws are held as they appear, so that they cannot end by themselves.
  await page.evaluate(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".jaw")) return;
      document.getAnimations().forEach((animation) => animation.pause());
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true }),
  );
  await game.type(BE_EATEN[1]);
  await expect(page.locator(".jaw").first()).toBeAttached();
  const [moving, stillMoving] = await page.evaluate(() => {
    const moving = document.getAnimations().length;
    document.body.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    return [moving, document.getAnimations().length];
  });
  expect(moving).toBeGreaterThan(0);
  expect(stillMoving).toBe(0);
  await expect(page.locator(".motion :is(.jaw, .veil, .light):visible")).toHaveCount(0);
});

test("nothing sounds before a move, and muting is remembered", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { createGain } = BaseAudioContext.prototype;
    window.voices = 0;
    BaseAudioContext.prototype.createGain = function () {
      window.voices++;
      return createGain.call(this);
    };
  });
  const voices = () => page.evaluate(() => window.voices);
  await page.clock.install();
  await game.deal();
  await page.clock.runFor(1000);
  expect(await voices()).toBe(0);
  await game.room("A2").click();
  await expect.poll(voices).toBeGreaterThan(0);
  await game.button("Mute").click();
  await game.reload();
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await game.room("B2").click();
  await expect(page.locator(".veil")).toBeAttached();
  // A sound starts only after the move is painted.
  await page.clock.runFor(1000);
  expect(await voices()).toBe(0);
});

test("an ending has a card, and Share opens the share sheet", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await game.deal();
  await game.type(...WIN);
  for (const words of ["Out with the gold", "+1000", "Right decisions", "Average 1000 over 1 game"])
    await expect(game.card).toContainText(words);
  await game.button("Share").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({
      text: expect.stringContaining("I beat this cave"),
      url: `${game.url}#cave=${CAVE}`,
    });
});

test("the link preview's image is served", async ({ game, page }) => {
  await game.open();
  const image = await page.locator("meta[property='og:image']").getAttribute("content");
  const response = await fetch(game.url + image.slice(image.indexOf("on-demand/")));
  expect((await response.arrayBuffer()).byteLength).toBeGreaterThan(10_000);
});

test("the main games are one tap away, and each keeps its place", async ({ game }) => {
  await game.deal();
  await game.type("east");
  await game.button("Puzzle").click();
  await expect(game.reply).toContainText("Clue 1");
  await game.button("Descent").click();
  await expect(game.notebook.getByRole("gridcell")).toHaveCount(9);
  await game.button("Classic").click();
  await game.expectAt("B1");
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
]) {
  test(`the opening is whole at ${viewport.width}×${viewport.height} @firefox`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await game.open();
    await game.settle();
    for (const part of [game.reply.locator("p").first(), game.reply.locator(".tip"), game.notebook])
      await expect(part).toBeInViewport({ ratio: 0.98 });
  });
}

test.describe("a large map on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });
  test.beforeEach(({ game }) => game.open(`#cave=${LARGE_CAVE}`));

  test("brings what a hint rings into view", async ({ game }) => {
    await game.type("explore", "go to J5");
    await expect(game.room("D9")).not.toBeInViewport();
    await game.type("hint");
    for (const room of ["B9", "D9"]) {
      await expect(game.room(room)).toHaveAccessibleName(/lit up/);
      await expect(game.room(room)).toBeInViewport({ ratio: 0.9 });
    }
  });

  test("pinches, and a pinch walks nowhere", async ({ game, page }) => {
    const { x, y, width } = await game.room("A1").boundingBox();
    const driver = await page.context().newCDPSession(page);
    const fingers = (type, apart) =>
      driver.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: apart
          ? [-1, 1].map((side) => ({ x: x + width / 2 + side * apart, y: y + width / 2 }))
          : [],
      });
    await fingers("touchStart", 40);
    for (const apart of [60, 70, 80]) await fingers("touchMove", apart);
    await fingers("touchEnd");
    await expect
      .poll(async () => (await game.room("A1").boundingBox()).width)
      .toBeCloseTo(2 * width, -1);
    await expect(game.room("A1")).toBeInViewport({ ratio: 0.9 });
    await game.expectAt("A1");
  });
});
