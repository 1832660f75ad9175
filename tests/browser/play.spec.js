// A classic game from its start to its record. Its rules are tested natively.
import { BE_EATEN, expect, test } from "./fixtures.js";

test("a first visit deals a cave, with the input ready @firefox", async ({ game }) => {
  await game.open();
  await game.expectAt("A1");
  await expect(game.notebook.getByRole("gridcell")).toHaveCount(25);
  await expect(game.tally).toHaveText("0 games");
  await expect(game.input).toBeFocused();
});

test("a typed win scores 1000, and Enter deals the next cave @firefox", async ({ game }) => {
  await game.deal();
  await game.type(
    "Walk towards the east",
    "E",
    "Pick up the wooden chest of shiny gold",
    "go home",
    "Climb up",
  );
  await expect(game.reply).toContainText("Score: +1000");
  await expect(game.tally).toHaveText("average 1000 · 1 game");
  await game.input.press("Enter");
  await expect(game.room("C1")).toHaveAccessibleName("C1, unvisited");
  await expect(game.tally).toHaveText("average 1000 · 1 game");
});

test("an ending reveals the cave, and a new cave hides it", async ({ game }) => {
  const secrets = game.rooms(/pit|wumpus|gold/);
  await game.deal();
  await game.type(BE_EATEN[0]);
  await game.expectAt("A2");
  await expect(secrets).toHaveCount(0);
  await game.type(BE_EATEN[1]);
  await expect(game.reply).toContainText("You are eaten");
  await expect(game.tally).toHaveText("average −1000 · 1 game");
  for (const [room, secret] of Object.entries({ C1: /gold/, A3: /wumpus/, C3: /pit/, D4: /pit/ }))
    await expect(game.room(room)).toHaveAccessibleName(secret);
  await game.button("New cave").click();
  await expect(secrets).toHaveCount(0);
});

test("the score is the mean of all games, and the record lists them", async ({ game }) => {
  await game.storeFinished({}, { outcome: "eaten", won: false, score: -1000 }, {});
  await game.open();
  await expect(game.tally).toHaveText("average 333 · 3 games");
  await game.type("quit", "yes");
  await expect(game.tally).toHaveText("average 250 · 4 games");
  await game.tally.click();
  for (const figure of [/^250 average$/, /^4 games$/, /^2 wins$/, /^1 deaths?$/]) {
    await expect(game.dialog.getByText(figure)).toBeVisible();
  }
  await expect(
    game.dialog.getByRole("img", { name: "Running average over 4 games, from 1000 to 250" }),
  ).toBeVisible();
  const games = game.dialog.getByRole("list", { name: "Past games" }).getByRole("listitem");
  await expect(games).toContainText(["Gave up", "Out with the gold", "Eaten", "Out with the gold"]);
});
