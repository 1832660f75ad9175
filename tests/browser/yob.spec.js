// Yob's original. A cave's code fixes its chances too, so each of these always ends the same way.
import { YOB_CAVE, expect, test } from "./fixtures.js";

/** You are in 15, and the wumpus in 6. */
const WUMPUS_NEXT_DOOR = "w10430d36fc4179f9ba258b6fe8d7f103dd3b00c";
/** You are in 16. The bats in 17 drop you in 8. */
const BATS_NEXT_DOOR = "w13ba3d87976675ec33f905eee6f552053acddb8";

for (const [ending, cave, lines, words, outcome] of [
  ["a pit", "w1ad42de23bc30af0e2f731d2a326e1722bd9883", ["go to 10"], /no floor/, "pit"],
  ["walking in on the wumpus", WUMPUS_NEXT_DOOR, ["m 6"], /eaten/, "eaten"],
  [
    "waking the wumpus",
    "w164d02aae2380c5b882de0c9d2a41d9bd39832f",
    Array(4).fill("shoot 9"),
    /eaten/,
    "eaten",
  ],
  ["your own arrow", YOB_CAVE, ["fire through 7, 8, 9, 18 and 17"], /own arrow/, "shot"],
  ["running out of arrows", YOB_CAVE, Array(5).fill("shoot 7"), /last arrow/, "unarmed"],
  ["quitting", YOB_CAVE, ["quit", "yes"], /give up/, "quit"],
]) {
  test(`${ending} loses`, async ({ game }) => {
    await game.dealYob(cave);
    await game.type(...lines);
    await expect(game.reply).toContainText(words);
    await expect(game.tally).toContainText("0 won · 1 game");
    expect(await game.finished()).toMatchObject([{ record: "yob", outcome, won: false }]);
  });
}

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

test("bats carry you off and are written down", async ({ game }) => {
  await game.dealYob(BATS_NEXT_DOOR);
  await expect(game.reply).toContainText("rustling");
  await game.room("Room 17").click();
  await expect(game.reply).toContainText(/bats.*room 8/);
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

test("refusals give the reason and cost nothing", async ({ game }) => {
  await game.dealYob();
  for (const [line, reason] of Object.entries({
    "go to 3": /No tunnel/,
    "shoot 7 17 7": /crooked/,
    "shoot 1 2 3 4 5 6": /five rooms/,
    north: /compass/,
    "take gold": /no gold/,
  })) {
    await game.type(line);
    await expect(game.reply).toContainText(reason);
  }
  await game.expectAt("Room 17");
  expect(JSON.parse((await game.stored())["wumpus:play:yob"]).replay).toEqual({
    cave: YOB_CAVE,
    moves: "",
  });
});

test("a reload re-rolls neither the bats nor the wumpus", async ({ game }) => {
  await game.dealYob(BATS_NEXT_DOOR);
  await game.reload();
  await game.type("17");
  await game.reload();
  await game.expectAt("Room 8");
  await game.dealYob("w164d02aae2380c5b882de0c9d2a41d9bd39832f");
  for (const arrows of [5, 4, 3, 2]) {
    await expect(game.page.getByRole("banner")).toContainText(`${arrows} arrows`);
    await game.type("shoot 9");
    await game.reload();
  }
  await expect(game.room("Room 18")).toHaveAccessibleName(/you died here/);
});
