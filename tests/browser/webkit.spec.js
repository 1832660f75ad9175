// The main jobs, in Safari's engine.
import { test as base, expect } from "@playwright/test";
import { CAVE, PLAY_KEY } from "./fixtures.js";
import { serve } from "./server.js";
import { WebKit, hasWebKit } from "./webkit.js";

const REPLY = "[role=log] > *";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },

  /** It starts with a game that counts, in CAVE. */
  webkit: async ({ site }, use) => {
    const webkit = new WebKit();
    try {
      await webkit.start();
      await webkit.open(`${site.url}icons/icon.svg`);
      const saved = JSON.stringify({ v: 1, id: "dealt", replay: { cave: CAVE, moves: "" } });
      await webkit.evaluate((key, saved) => localStorage.setItem(key, saved), PLAY_KEY, saved);
      await use(webkit);
      const notices = () =>
        [...document.querySelectorAll(".splash")]
          .filter((notice) => notice.offsetHeight > 0)
          .map((notice) => notice.textContent);
      expect(await webkit.evaluate(notices)).toEqual([]);
    } finally {
      await webkit.stop();
    }
  },
});

test.skip(!hasWebKit, "WebKitWebDriver is not installed.");

test("a game is typed, hinted, tapped, reloaded, won and reviewed", async ({ webkit, site }) => {
  await webkit.open(site.url);
  await webkit.expectText(REPLY, "Somewhere down here");
  await webkit.enter("#command", "please go east");
  await webkit.press("Hint");
  await webkit.expectText(REPLY, "Ask again");
  await webkit.tapRoom("C1");
  await webkit.expectText(REPLY, "glitters");
  await webkit.reload();
  await webkit.press("Take gold");
  await webkit.press("Go home and climb out");
  await webkit.expectText(".tally", "average 1000 · 1 game");
  await webkit.press("Review");
  await webkit.expectText(".figures", "1000 = result");
});

test("with the server gone, the game and a chalk cave play on", async ({ webkit, site }) => {
  await webkit.open(site.url);
  await expect
    .poll(() => webkit.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  site.stop();
  await webkit.open(`${site.url}?on-a-train#puzzle=354`);
  await webkit.expectText(".clues", "pit");
  for (const words of ["Look at", "Ask again for the answer", "So "]) {
    await webkit.press("Hint");
    await webkit.expectText(REPLY, words);
  }
  await webkit.press("Classic");
  await webkit.expectText(REPLY, "Somewhere down here");
});

test("the logic lab proves a formula, and the workshop grades the starter", async ({
  webkit,
  site,
}) => {
  await webkit.open(`${site.url}#board`);
  await webkit.expectText(".panel", "86%");
  await webkit.enter(".text-field input", "P2,2 | P1,3");
  await webkit.expectText(".panel", "resolution");
  await webkit.open(`${site.url}#workshop`);
  await webkit.press("Grade");
  await webkit.expectText(".figures", "9.0 your mean");
});
