// Playing on a phone, with no keyboard.
import { PHONE, expect, test } from "./fixtures.js";

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: "no-preference" });

test.beforeEach(({ game }) => game.deal());

test("the game can be won by tapping alone", async ({ game }) => {
  await game.room("A2").tap();
  await game.button("Shoot").tap();
  await game.button("West").tap();
  await game.button("Face west").tap();
  await expect(game.room("A2")).toHaveAccessibleName(/facing west/);
  await game.button("Shoot").tap();
  await game.room("A3").tap();
  await game.button("Shoot south").tap();
  await expect(game.reply).toContainText("scream");
  for (const room of ["B2", "B1", "A2", "B1", "C1"]) {
    await game.room(room).tap();
    await game.expectAt(room);
  }
  for (const button of ["Take gold", "Go home and climb out"]) await game.button(button).tap();
  await expect(game.tally).toHaveText("average 1000 · 1 game");
});

test("no tap on a control summons the keyboard", async ({ game, page }) => {
  await expect(game.input).not.toBeFocused();
  await game.input.evaluate((input) =>
    input.addEventListener("focus", () => (window.summoned = true)),
  );
  await game.room("B1").tap();
  for (const button of [
    "Shoot",
    "Cancel",
    "Notes",
    "Done",
    "Menu",
    "Close",
    "Go home",
    "Climb out",
    "Yes, climb out",
    "New cave",
  ]) {
    await game.button(button).tap();
  }
  expect(await page.evaluate(() => window.summoned)).toBeUndefined();
  await game.input.tap();
  expect(await page.evaluate(() => window.summoned)).toBe(true);
});

test("climbing out without the gold asks first", async ({ game }) => {
  for (const button of ["Climb out", "Stay"]) await game.button(button).tap();
  await expect(game.tally).toHaveText("0 games");
  for (const button of ["Climb out", "Yes, climb out"]) await game.button(button).tap();
  await expect(game.tally).toHaveText("average 0 · 1 game");
});
