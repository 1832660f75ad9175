// Keyboard, screen reader, themes and motion.
import { LEAVE, expect, expectAccessible, test } from "./fixtures.js";
import { tour } from "./tour.js";

/** Presses `key` until `target` holds the focus. */
async function tabTo(target, key = "Tab") {
  const holdsFocus = () => target.evaluate((element) => element.contains(document.activeElement));
  for (let presses = 0; presses < 12 && !(await holdsFocus()); presses++)
    await target.page().keyboard.press(key);
  expect(await holdsFocus(), `${key} reaches ${target}`).toBe(true);
}

const NO_EMULATION = "Firefox's driver cannot emulate this preference.";

for (const [theme, colorScheme] of [
  ["Lamplight", "dark"],
  ["Paper", "light"],
]) {
  test(`axe finds nothing on any screen in ${theme}, which is remembered`, async ({
    game,
    page,
    browserName,
  }) => {
    test.skip(
      browserName === "firefox",
      "Axe reads the same markup and colours there, at half the speed.",
    );
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.open();
    await game.choose("Settings");
    await game.button(theme).click();
    await tour(game, expectAccessible);
    await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
  });
}

test("until one is chosen, the theme follows the device", async ({ game, page, browserName }) => {
  test.skip(browserName === "firefox", NO_EMULATION);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await game.open();
    await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
  }
});

test("the game can be won by keyboard alone, through the notebook", async ({ game, page }) => {
  await game.deal();
  await tabTo(game.notebook, "Shift+Tab");
  await expect(game.room("A1")).toBeFocused();
  for (const room of ["B1", "C1"]) {
    await page.keyboard.press("ArrowRight");
    await expect(game.room(room)).toBeFocused();
    await expect(game.room(room)).toHaveAccessibleName(`${room}, unvisited, next door`);
    await page.keyboard.press("Enter");
    await game.expectAt(room);
  }
  await tabTo(game.button("Take gold"));
  await page.keyboard.press("Enter");
  await tabTo(game.notebook, "Shift+Tab");
  for (const key of ["ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await game.expectAt("A1");
  await tabTo(game.button("Climb out"));
  await page.keyboard.press("Enter");
  await expect(game.tally).toHaveText("average 1000 · 1 game");
});

test("a dialog takes the focus, and Escape gives it back", async ({ game, page }) => {
  await game.deal();
  await game.button("Menu").press("Enter");
  await expect(game.dialog.locator(":focus")).toHaveCount(1);
  await game.dialog.getByRole("button", { name: /^Settings/ }).press("Enter");
  await expect(game.dialog).toHaveAccessibleName("Settings");
  await expect(game.dialog.locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(game.dialog).toBeHidden();
  await expect(game.button("Menu")).toBeFocused();
});

test("a second Enter on Reset erases nothing", async ({ game, page }) => {
  await game.deal();
  await game.type(...LEAVE);
  await game.choose("Settings");
  await game.button("Reset").press("Enter");
  await page.keyboard.press("Enter");
  await game.reload();
  await expect(game.tally).toHaveText("average 0 · 1 game");
});

test("“Notes” moves the focus into the notebook", async ({ game, page }) => {
  await game.deal();
  await game.button("Notes").press("Enter");
  await expect(game.room("A1")).toBeFocused();
  for (const key of ["ArrowRight", "p"]) await page.keyboard.press(key);
  await expect(game.room("B1")).toHaveAccessibleName(/marked pit/);
});

test("a second Enter on Done does not end the game", async ({ game, page }) => {
  await game.deal();
  await game.button("Notes").press("Enter");
  await expect(game.room("A1")).toBeFocused();
  await game.button("Done").press("Enter");
  await page.keyboard.press("Enter");
  await game.reload();
  await expect(game.tally).toHaveText("0 games");
});

test("“map” says in words what is known", async ({ game }) => {
  await game.deal();
  await game.type("south", "mark A3 wumpus", "map");
  for (const fact of [
    "You are in A2, facing south",
    "The exit is A1",
    "Stench: A2",
    "Marked wumpus: A3",
  ]) {
    await expect(game.reply).toContainText(fact);
  }
});

test("reduced motion stills every animation", async ({ game, page, browserName }) => {
  test.skip(browserName === "firefox", NO_EMULATION);
  const animated = () =>
    page
      .locator("body *")
      .evaluateAll((elements) =>
        elements
          .map((element) => getComputedStyle(element))
          .some((style) => /[1-9]/.test(style.animationDuration + style.transitionDuration)),
      );
  await game.deal();
  await game.type(...LEAVE);
  await expect.poll(animated).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animated).toBe(false);
});
