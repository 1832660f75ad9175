// Back returns to the screen that one came from, as it was left.
import { expect, test } from "./fixtures.js";

/** Each is given the name of the page's own button. */
const WAYS_BACK = {
  "its button": (game, name) => game.button(name).click(),
  "the browser's Back": (game) => game.back(),
};

/** One more Back must reach the game: a screen that was left is no longer in the way. */
async function expectGameBehind(game) {
  await game.back();
  await expect(game.page).toHaveURL(game.url);
  await game.expectAt("B1");
}

test.beforeEach(async ({ game }) => {
  await game.deal();
  await game.type("east");
});

test("a review returns to the workshop and its grade", async ({ game, page }) => {
  await game.choose("Workshop");
  await game.button("Grade").click();
  await expect(game.figure("your mean")).toHaveText("9.0", { timeout: 90_000 });
  for (const [way, goBack] of Object.entries(WAYS_BACK)) {
    await test.step(`by ${way}`, async () => {
      await game.button("Review the worst").first().click();
      await game.figure("luck").waitFor();
      // A step changes the address, but is no screen to go back through.
      await game.button("Start").click();
      await game.button("Next").click();
      await goBack(game, "Back to the workshop");
      await expect(page).toHaveURL(/#workshop$/);
      await expect(game.figure("your mean")).toHaveText("9.0");
      await expect(page.getByRole("textbox", { name: "Agent" })).toContainText("class Agent");
    });
  }
  await expectGameBehind(game);
});

test("the lab returns to the watched step @firefox", async ({ game, page }) => {
  await game.choose("Watch an agent");
  await game.select("Cave", "The book’s figure 7.2");
  await game.select("Agent", "cautious");
  await expect(game.status).toContainText(/east.*safe/);
  await game.button("Step").click();
  await expect(page).toHaveURL(/watch=cautious.*step=1$/);
  const watched = page.url();
  for (const [way, goBack] of Object.entries(WAYS_BACK)) {
    await test.step(`by ${way}`, async () => {
      await game.button("Open in the logic lab").click();
      await game.ask("P2,2 | P3,1");
      await expect(game.status).toContainText("is entailed");
      await goBack(game, "Back to the agent");
      await expect(game.panel).toContainText("Step 1 of");
      await game.expectAt("2,1");
      await expect(page).toHaveURL(watched);
    });
  }
  await expectGameBehind(game);
});

test("Play returns to the editor and its drawing @firefox", async ({ game, page }) => {
  await game.choose("World editor");
  await game.button("Gold").click();
  await game.room("2,1").click();
  await expect(page).toHaveURL(/gold=2\.1/);
  const file = game.panel.getByRole("textbox");
  const drawn = await file.inputValue();
  await game.button("Play").click();
  await expect(game.reply).toContainText("Practice");
  await game.type("east", "grab");
  await game.expectAt("2,1");
  await game.back();
  await expect(game.panel).toHaveAccessibleName("World editor");
  await expect(file).toHaveValue(drawn);
});
