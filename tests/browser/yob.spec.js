// Yob's original on the page. Its rules are tested natively. A cave's code fixes its chances too.
import { expect, test } from "./fixtures.js";

/** You are in 15, and the wumpus in 6. */
const WUMPUS_NEXT_DOOR = "w10430d36fc4179f9ba258b6fe8d7f103dd3b00c";
/** You are in 16. The bats in 17 drop you in 8. */
const BATS_NEXT_DOOR = "w13ba3d87976675ec33f905eee6f552053acddb8";

test("a loss goes on Yob's record", async ({ game }) => {
  await game.dealYob(WUMPUS_NEXT_DOOR);
  await game.type("m 6");
  await expect(game.room("Room 6")).toHaveAccessibleName(/you died here/);
  await expect(game.tally).toContainText("0 won · 1 game");
  expect(await game.finished()).toMatchObject([{ record: "yob", outcome: "eaten", won: false }]);
});

test("shooting the wumpus wins, on a record of its own, and can be replayed", async ({ game }) => {
  await game.dealYob(WUMPUS_NEXT_DOOR);
  await game.type("shoot", "6");
  await expect(game.reply).toContainText("scream");
  await expect(game.room("Room 6")).toHaveAccessibleName(/dead wumpus/);
  await expect(game.tally).toContainText("1 won · 1 game");
  await game.button("Review").click();
  await expect(game.status).toContainText("shoot 6");
  await game.switchTo("Classic");
  await expect(game.tally).toHaveText("0 games");
});

test("bats carry you off and are written down, and a reload does not re-roll them", async ({
  game,
}) => {
  await game.dealYob(BATS_NEXT_DOOR);
  await expect(game.reply).toContainText("rustling");
  await game.room("Room 17").click();
  await expect(game.reply).toContainText(/bats.*room 8/);
  await game.reload();
  await game.expectAt("Room 8");
  await expect(game.room("Room 17")).toHaveAccessibleName(/bats/);
});

test("an arrow's path is tapped out and checked before it flies", async ({ game, page }) => {
  await game.dealYob();
  await game.button("Shoot").click();
  for (const room of [7, 8, 20]) await game.room(`Room ${room}`).click();
  const check = page.getByRole("main").getByRole("status");
  await expect(check).toContainText(/No tunnel.*8.*20/);
  for (const room of [20, 9]) await game.room(`Room ${room}`).click();
  await expect(check).toContainText("Tunnels join");
  await expect(game.rooms(/ringed in red/)).toHaveCount(3);
  await game.expectAt("Room 17");
  await game.button("Shoot 7 8 9").click();
  await expect(game.reply).toContainText("7, 8 and 9");
  await expect(page.getByRole("banner")).toContainText("4 arrows");
});
