// The rules, the endings and the score, as typed.
import { BE_EATEN, CAVE, FALL, LEAVE, WIN, expect, test } from "./fixtures.js";

test("a first visit deals a cave, with the input ready", async ({ game }) => {
  await game.open();
  await game.expectAt("A1");
  await expect(game.notebook.getByRole("gridcell")).toHaveCount(25);
  await expect(game.tally).toHaveText("0 games");
  await expect(game.input).toBeFocused();
});

test("a typed win scores 1000, and Enter deals the next cave", async ({ game }) => {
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
  // An Enter that follows at once is taken for a slip.
  await game.page.waitForTimeout(750);
  await game.input.press("Enter");
  await expect(game.room("C1")).toHaveAccessibleName("C1, unvisited");
  await expect(game.tally).toHaveText("average 1000 · 1 game");
});

for (const [ending, lines, words, score] of [
  ["a pit", FALL, "There is no floor", "−1000"],
  ["the wumpus", BE_EATEN, "You are eaten", "−1000"],
  ["leaving empty-handed", LEAVE, "empty hands", "0"],
]) {
  test(`${ending} ends the game and reveals the cave`, async ({ game }) => {
    const secrets = game.notebook.getByRole("gridcell", { name: /pit|wumpus|gold/ });
    await game.deal();
    await game.type(...lines.slice(0, -1));
    await expect(secrets).toHaveCount(0);
    await game.type(lines.at(-1));
    await expect(game.reply).toContainText(words);
    await expect(game.tally).toHaveText(`average ${score} · 1 game`);
    for (const [room, secret] of Object.entries({
      C1: /gold/,
      A3: /wumpus/,
      C3: /pit/,
      D4: /pit/,
    })) {
      await expect(game.room(room)).toHaveAccessibleName(secret);
    }
    await game.button("New cave").click();
    await expect(secrets).toHaveCount(0);
  });
}

test("a hit kills the wumpus and makes its room safe", async ({ game }) => {
  await game.deal();
  await game.type("shoot south");
  await expect(game.reply).toContainText("scream");
  await game.type(...BE_EATEN);
  await expect(game.room("A3")).toHaveAccessibleName(/you are here.*dead wumpus/);
});

test("a miss spends the only arrow and leaves the wumpus alive", async ({ game }) => {
  await game.deal();
  await game.type("shoot east");
  await expect(game.reply).toContainText("You missed");
  await game.type("shoot south");
  await expect(game.reply).toContainText("no arrow");
  await game.type(...BE_EATEN);
  await expect(game.reply).toContainText("You are eaten");
});

test("the score is the mean of all games, and the record lists them", async ({ game }) => {
  for (const [lines, tally] of [
    [WIN, "average 1000 · 1 game"],
    [BE_EATEN, "average 0 · 2 games"],
    [WIN, "average 333 · 3 games"],
    [["quit", "yes"], "average 250 · 4 games"],
  ]) {
    await game.deal();
    await game.type(...lines);
    await expect(game.tally).toHaveText(tally);
  }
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

test("a linked cave is practice, and is not counted", async ({ game }) => {
  await game.open(`#cave=${CAVE}`);
  await game.type(...WIN);
  await expect(game.reply).toContainText("Score: +1000. Practice is not counted");
  await expect(game.tally).toContainText("0 games");
});

test("a damaged link says so and leaves the game as it was", async ({ game, page }) => {
  await game.deal();
  await game.type("east");
  await page.goto("about:blank");
  await game.open(`#cave=${CAVE.slice(0, -3)}`);
  await expect(game.reply).toContainText("That link cannot be opened");
  await game.expectAt("B1");
});
