// Odds, proofs, hints and the review.
import { BE_EATEN, CAVE, PHONE, WIN, expect, test } from "./fixtures.js";

test.beforeEach(({ game }) => game.deal());

test("the odds are off until asked for, and then exact", async ({ game }) => {
  await game.type("south");
  await game.expectAt("A2");
  await expect(game.rooms(/%/)).toHaveCount(0);
  await game.choose("Show the odds");
  for (const room of ["A3", "B2", "E2"])
    await expect(game.room(room)).toHaveAccessibleName(/wumpus 33%/);
  // Two pits lie among the 17 rooms that are neither visited nor next to one that is.
  await expect(game.room("C3")).toHaveAccessibleName(/pit 12%/);
  await game.type("east");
  await expect(game.room("A3")).toHaveAccessibleName(/wumpus 50%/);
  await game.choose("Hide the odds");
  await expect(game.rooms(/%/)).toHaveCount(0);
});

test("“why”, typed or tapped, lights the rooms that its proof rests on until the next command", async ({
  game,
}) => {
  await game.type("south", "east", "why B3");
  await expect(game.reply).toContainText(/B3.*safe/);
  await expect(game.room("B2")).toHaveAccessibleName(/lit up/);
  await expect(game.room("A1")).not.toHaveAccessibleName(/lit up/);
  await game.type("look");
  await expect(game.rooms(/lit up/)).toHaveCount(0);
  for (const name of ["Notes", "Is it safe?"]) await game.button(name).click();
  await game.room("A3").click();
  await expect(game.reply).toContainText(/A3.*50%/);
  await expect(game.room("A2")).toHaveAccessibleName(/lit up/);
});

test("a hint lights the clues, names the idea, and then frames the move", async ({ game }) => {
  await game.type("south");
  await game.button("Hint").click();
  await expect(game.room("A1")).toHaveAccessibleName(/lit up/);
  await game.button("Hint").click();
  await expect(game.reply).toContainText(/safe room/);
  await expect(game.reply).not.toContainText(/A5|B1|E1/);
  await expect(game.rooms(/framed/)).toHaveCount(0);
  await game.button("Hint").click();
  await expect(game.reply).toContainText(/A5.*1000/);
  await expect(game.room("A5")).toHaveAccessibleName(/framed/);
});

test("the record flags a game with a hint as aided, even after a reload, and no other", async ({
  game,
}) => {
  await game.type("hint");
  await expect(game.reply).toContainText("Ask again");
  await game.reload();
  await game.type(...WIN, "new", "quit", "yes");
  await game.tally.click();
  const games = game.dialog.getByRole("listitem");
  await expect(games).toHaveCount(2);
  await expect(games.filter({ hasText: /\baided/ })).toHaveText([/Out with the gold/]);
});

test("the record's rating is the optimum less what was given up, whatever the luck", async ({
  game,
}) => {
  await game.type(...BE_EATEN);
  await expect.poll(() => game.finished()).toMatchObject([{ given_up: 66_667 }]);
  await game.tally.click();
  await expect(game.figure("average")).toHaveText("−1000");
  // 793.54, less a needless one-in-three chance of losing 2000.
  await expect(game.figure("rating")).toHaveText("127");
});

test("a game left unrated by a closed page gets its rating, which appears in the open record", async ({
  game,
}) => {
  const replay = { cave: CAVE, moves: "ss" };
  await game.storeFinished({ outcome: "eaten", won: false, score: -1000, given_up: null, replay });
  await game.open();
  await game.tally.click();
  await expect(game.figure("rating")).toHaveText("127");
});

test.describe("the review of a needless gamble", () => {
  test.beforeEach(async ({ game }) => {
    await game.type(...BE_EATEN);
    await game.button("Review").click();
    await game.figure("luck").waitFor();
  });

  test("adds up, opens on the mistake, and steps through what was known and what was true", async ({
    game,
  }) => {
    for (const [name, value] of Object.entries({
      opening: "1000",
      "given up": "−667",
      luck: "−1333",
      result: "−1000",
    })) {
      await expect(game.figure(name)).toHaveText(value);
    }
    await expect(game.status).toContainText(/Blunder.*667.*A5/);
    await game.expectAt("A2");
    await expect(game.room("A3")).toHaveAccessibleName(/wumpus 33%/);
    await game.button("Back").click();
    await game.expectAt("A1");
    await expect(game.status).not.toContainText("Blunder");
    await expect(game.button("Back")).toBeDisabled();
    await expect(game.room("C1")).not.toHaveAccessibleName(/^C1, gold,/);
    await game.button("True cave").click();
    await expect(game.room("C1")).toHaveAccessibleName(/^C1, gold,/);
    await game.button("Next mistake").click();
    await game.button("Next").click();
    await expect(game.room("A3")).toHaveAccessibleName(/you died here/);
    await expect(game.button("Next")).toBeDisabled();
  });

  test("steps with the arrow keys, and closes with Escape @firefox", async ({ game, page }) => {
    await page.keyboard.press("ArrowLeft");
    await game.expectAt("A1");
    await page.keyboard.press("ArrowRight");
    await game.expectAt("A2");
    await page.keyboard.press("Escape");
    await expect(game.input).toBeFocused();
  });

  test("keeps Retry and Watch in sight on a phone, and the retry is practice", async ({
    game,
    page,
  }) => {
    await page.setViewportSize(PHONE);
    for (const name of ["Retry from here", "Watch perfect play"])
      await expect(game.button(name)).toBeInViewport({ ratio: 0.99 });
    await game.button("Retry from here").click();
    await expect(game.reply).toContainText("Practice");
    await game.expectAt("A2");
    await game.type("north", ...WIN);
    await expect(game.reply).toContainText("+1000");
    await expect(game.tally).toContainText("average −1000 · 1 game");
  });

  test("shows perfect play winning the same cave", async ({ game }) => {
    await game.button("Watch perfect play").click();
    await game.select("Speed", "Fast");
    await game.button("Play").click();
    await expect(game.status).toContainText("+1000");
    await expect(game.room("A3")).toHaveAccessibleName(/wumpus/);
    expect(await game.finished()).toMatchObject([{ score: -1000 }]);
  });
});

test("a link with moves opens their review, and leaves the game in progress alone", async ({
  game,
}) => {
  await game.type("east");
  await game.open(`#cave=${CAVE}&moves=eetwwc`);
  await expect(game.panel).toHaveAccessibleName("Review");
  await expect(game.figure("result")).toHaveText("1000");
  await expect(game.figure("given up")).toHaveText("0");
  await game.button("Back to the game").click();
  await game.expectAt("B1");
  await expect(game.tally).toHaveText("0 games");
});
