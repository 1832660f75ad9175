// A browser that breaks in the middle of a game.
import { expect, test } from "./fixtures.js";

test.use({ crashes: true });

for (const [crash, sabotage, provoke] of [
  [
    "a panic",
    () =>
      (crypto.getRandomValues = () => {
        throw new Error("No entropy.");
      }),
    async (game) => {
      await game.choose("Watch an agent");
      await game.select("Cave", "A new classic cave");
    },
  ],
  [
    "an exception from the browser",
    () =>
      (Element.prototype.scrollBy = () => {
        throw new Error("No scrolling.");
      }),
    (game) => game.choose("World editor"),
  ],
]) {
  test(`${crash} leaves a message and a way back, with the saved data intact @firefox`, async ({
    game,
    page,
  }) => {
    await game.storeFinished({ given_up: 0 });
    await game.deal();
    await game.type("east");
    await game.expectAt("B1");
    const before = await game.stored();
    await page.evaluate(sabotage);
    await provoke(game);
    await expect(page.getByRole("alert")).toContainText(/saved games/);
    expect(await game.stored()).toEqual(before);
    await page.getByRole("alert").getByRole("link").click();
    await game.expectAt("B1");
    await expect(game.tally).toHaveText("average 1000 · 1 game");
  });
}
