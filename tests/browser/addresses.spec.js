// Every screen and dialog has an address, so Back and reload work.
import { WIN, expect, test } from "./fixtures.js";

test.beforeEach(async ({ game }) => {
  await game.deal();
  await game.type(...WIN);
});

test("a reload returns to each screen and dialog, and Back closes it", async ({ game, page }) => {
  for (const [command, role, name] of [
    ["menu", "dialog", "Menu"],
    ["caves", "dialog", "Other caves"],
    ["record", "dialog", "Record"],
    ["settings", "dialog", "Settings"],
    ["review", "region", "Review"],
    ["watch", "region", "Watch an agent"],
    ["editor", "region", "World editor"],
    ["board", "region", "Logic lab"],
  ]) {
    const opened = page.getByRole(role, { name, exact: true });
    await game.type(command);
    await expect(opened).toBeVisible();
    await game.reload();
    await expect(opened).toBeVisible();
    await game.back();
    await expect(opened).toBeHidden();
    await expect(game.input).toBeFocused();
  }
});

test("Back closes a dialog and then the screen under it, also after a link straight there @firefox", async ({
  game,
  page,
}) => {
  await page.goto(`${game.url}icons/icon.svg`);
  await game.open("#board/rules");
  await expect(game.dialog).toHaveAccessibleName("How to play");
  await game.back();
  await expect(game.dialog).toBeHidden();
  await expect(game.panel).toBeVisible();
  await game.back();
  await expect(game.input).toBeVisible();
});

test("what is closed by its button leaves nothing for Back to go through", async ({
  game,
  page,
}) => {
  const place = () => page.evaluate(() => window.navigation.currentEntry.index);
  const before = await place();
  await game.choose("Logic lab");
  await game.choose("Settings");
  await game.button("Close").click();
  await game.button("Back to the game").click();
  await expect(page).toHaveURL(game.url);
  await expect.poll(place).toBe(before);
});
