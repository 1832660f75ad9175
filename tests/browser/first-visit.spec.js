// A first visit: the opening, what is downloaded, and an install that is cut.
import { expectAccessible } from "./axe.js";
import { WIN, expect, test } from "./fixtures.js";

test.describe("the opening", () => {
  /** Opens the page, but keeps its program back until the function that this returns is called. */
  async function openWithoutProgram(game, site, fragment = "") {
    let letThrough;
    const gate = new Promise((open) => (letThrough = open));
    site.deliver = async (response, body, path) => {
      if (path.endsWith(".wasm")) await gate;
      response.end(body);
    };
    await game.page.goto(site.url + fragment, { waitUntil: "domcontentloaded" });
    return async () => {
      await expect(game.notebook).toHaveCount(0);
      letThrough();
      await game.ready();
      await expect(game.page.locator("#opening")).toHaveCount(0);
    };
  }

  test("has its room, its words and its input on screen before the game has come", async ({
    game,
    page,
    site,
  }) => {
    await openWithoutProgram(game, site);
    for (const part of [
      page.getByText("Somewhere down here"),
      page.locator(".lantern"),
      game.input,
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("This browser is too old")).toBeHidden();
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await expect(page.getByText("This is taking long")).toBeVisible();
    await expectAccessible(game, "the opening");
  });

  for (const [cave, fragment] of [
    ["the classic cave", ""],
    ["a puzzle, which has yet to be dealt", "#puzzle=355"],
  ]) {
    test(`keeps what is typed for ${cave} @firefox`, async ({ game, page, site }) => {
      const start = await openWithoutProgram(game, site, fragment);
      await game.input.click();
      await page.keyboard.type("mark C3");
      await start();
      await expect(game.room("C3")).toBeVisible();
      await expect(game.input).toHaveValue("mark C3");
      await page.keyboard.type(" pit\n");
      await expect(game.room("C3")).toHaveAccessibleName(/marked pit/);
    });
  }
});

test.describe("the install", () => {
  test.use({ installs: true });

  async function askForHint(game) {
    await game.ready();
    await game.type("hint");
    await expect(game.reply).toContainText("Ask again");
  }

  for (const [link, fragment, use] of [
    ["the game", "", askForHint],
    ["a puzzle", "#puzzle=355", askForHint],
    ["the workshop", "#workshop", (game) => game.workshopKeptOffline()],
  ]) {
    test(`fetches nothing twice on a first visit to ${link}`, async ({ game, page, site }) => {
      await page.goto(site.url + fragment);
      await use(game);
      await game.keptOffline();
      expect(site.sentTwice()).toEqual([]);
      const programs = site.sent.filter((path) => /^[^/]*\.wasm$/.test(path));
      expect(programs, "the page and its worker are one program").toHaveLength(1);
    });
  }

  for (const [part, isCut] of [
    ["the service worker", (path) => path === "sw.js"],
    // The page's own download comes first, and is whole.
    ["the program", (path, site) => path.endsWith(".wasm") && site.sentTwice().includes(path)],
  ]) {
    test(`is tried again in that visit if ${part} is cut, and the game then plays offline`, async ({
      game,
      page,
      site,
    }) => {
      // With no HTTP cache, the install downloads all, and only the service worker can answer later.
      site.headers = { "cache-control": "no-store" };
      let [isLineBad, cuts] = [true, 0];
      site.deliver = (response, body, path) => {
        if (!isLineBad || !isCut(path, site)) return response.end(body);
        cuts++;
        response.write(body.subarray(0, body.length / 2), () => response.destroy());
      };
      const install = () =>
        page.evaluate(async () => {
          const { installing, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
          return (installing ?? active)?.state ?? "none";
        });
      await page.clock.install();
      await game.deal();
      await game.type(WIN[0]);
      await expect.poll(async () => cuts > 0 && install()).toBe("none");

      isLineBad = false;
      await expect.poll(() => page.clock.fastForward(5000).then(install)).toBe("activated");
      site.stop();
      await game.open("?on-a-train");
      await askForHint(game);
      await game.type(...WIN.slice(1));
      await expect(game.tally).toHaveText("average 1000 · 1 game");
    });
  }
});
