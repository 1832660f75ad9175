// Keyboard, screen reader, themes and motion.
import { LEAVE, expect, test } from "./fixtures.js";

/** Presses `key` until `target` holds the focus. */
async function tabTo(target, key = "Tab") {
  const holdsFocus = () => target.evaluate((element) => element.contains(document.activeElement));
  for (let presses = 0; presses < 12 && !(await holdsFocus()); presses++)
    await target.page().keyboard.press(key);
  expect(await holdsFocus(), `${key} reaches ${target}`).toBe(true);
}

test("the theme follows the device until one is chosen, which is remembered", async ({
  game,
  page,
}) => {
  const expectScheme = (scheme) => expect(page.locator("html")).toHaveCSS("color-scheme", scheme);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await game.open();
    await expectScheme(colorScheme);
  }
  await game.choose("Settings");
  for (const [theme, chosen, device] of [
    ["Lamplight", "dark", "light"],
    ["Paper", "light", "dark"],
  ]) {
    await page.emulateMedia({ colorScheme: device });
    await game.button(theme).click();
    await expectScheme(chosen);
    await game.reload();
    await expectScheme(chosen);
  }
});

test("the game can be won by keyboard alone, through the notebook @firefox", async ({
  game,
  page,
}) => {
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

test("a dialog takes the focus, and Escape gives it back @firefox", async ({ game, page }) => {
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

test("a second Enter on Reset erases nothing @firefox", async ({ game, page }) => {
  await game.deal();
  await game.type(...LEAVE);
  await game.choose("Settings");
  await game.button("Reset").press("Enter");
  await page.keyboard.press("Enter");
  await game.reload();
  await expect(game.tally).toHaveText("average 0 · 1 game");
});

test("“Notes” moves the focus into the notebook, and a second Enter on Done does not end the game", async ({
  game,
  page,
}) => {
  await game.deal();
  await game.button("Notes").press("Enter");
  await expect(game.room("A1")).toBeFocused();
  for (const key of ["ArrowRight", "p"]) await page.keyboard.press(key);
  await expect(game.room("B1")).toHaveAccessibleName(/marked pit/);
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

test("reduced motion stills every animation", async ({ game, page }) => {
  const animated = () =>
    page
      .locator("body *")
      .evaluateAll((elements) =>
        elements
          .map((element) => getComputedStyle(element))
          .some((style) => /[1-9]/.test(style.animationDuration + style.transitionDuration)),
      );
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.deal();
  await game.type(...LEAVE);
  await expect.poll(animated).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animated).toBe(false);
});
