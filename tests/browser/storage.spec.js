// Reloads, other tabs, and storage that misbehaves.
import { BE_EATEN, CAVE, LEAVE, PLAY_KEY, WIN, expect, test } from "./fixtures.js";

test("a reload resumes exactly", async ({ game }) => {
  await game.deal();
  await game.type("east", "east", "take gold", "shoot north", "mark C3 pit");
  const notebook = await game.notebook.ariaSnapshot();
  await game.reload();
  expect(await game.notebook.ariaSnapshot()).toBe(notebook);
  await game.type("shoot");
  await expect(game.reply).toContainText("no arrow");
  await game.type("go home", "climb");
  await expect(game.tally).toHaveText("average 1000 · 1 game");
});

test("two tabs follow one game and lose no finished one @firefox", async ({ game, openTab }) => {
  await game.deal();
  const other = await openTab();
  await game.type("east");
  await other.expectAt("B1");
  await other.type(...WIN.slice(1));
  await expect(game.tally).toHaveText("average 1000 · 1 game");
  await game.type("new", ...LEAVE);
  await expect(other.tally).toHaveText("average 500 · 2 games");
  await other.type("new", ...LEAVE);
  await expect(game.tally).toHaveText("average 333 · 3 games");
  await game.reload();
  await expect(game.tally).toHaveText("average 333 · 3 games");
});

test("practice in one tab leaves the other tab's game alone, through its reload too", async ({
  game,
  openTab,
}) => {
  await game.deal();
  const other = await openTab(`#cave=${CAVE}`);
  await expect(other.reply).toContainText("Practice");
  await other.type(...BE_EATEN);
  await game.reload();
  await game.type(...WIN);
  await expect(game.tally).toHaveText("average 1000 · 1 game");
  await expect(other.tally).toContainText("average 1000 · 1 game");
});

test("where storage is denied, the game plays on and says so @firefox", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await game.open();
  await game.type(...LEAVE, "new", ...LEAVE);
  await expect(game.tally).toHaveText("average 0 · 2 games");
  await expect(game.notices).toContainText(/Not saving.*denies/);
});

test("where storage is full, the game plays on, says so, and catches up when there is room @firefox", async ({
  game,
  page,
}) => {
  await game.deal();
  await game.fillStorage();
  await game.type(...WIN);
  await expect(game.tally).toHaveText("average 1000 · 1 game");
  await expect(game.notices).toContainText(/Not saving.*full/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.type("look");
  await expect(game.notices).not.toContainText("Not saving");
  await game.reload();
  await expect(game.tally).toHaveText("average 1000 · 1 game");
});

test("when storage runs short, the oldest replays give way with notice, and every score stays @firefox", async ({
  game,
}) => {
  const replay = { cave: CAVE, moves: "ew".repeat(200) + "c" };
  const old = Array(39).fill({ won: false, score: 0, given_up: 100_000, replay });
  await game.storeFinished(...old);
  await game.deal();
  await expect(game.tally).toHaveText("average 0 · 39 games");
  await game.fillStorage();
  await game.type(...WIN);
  await expect(game.notices).toContainText(/replays.*dropped/);
  await expect(game.notices).not.toContainText("Not saving");
  await game.reload();
  await expect(game.tally).toHaveText("average 25 · 40 games");
  const games = await game.finished();
  expect(games.map(({ score }) => score)).toEqual([...old.map(() => 0), 1000]);
  expect(games.map(({ replay }) => (replay ? "kept" : "dropped")).join(" ")).toMatch(
    /^(dropped )+(kept ){20,}kept$/,
  );
});

for (const [kind, value, notice] of [
  ["corrupt", '{"v":1,"id":"cut sho', "could not be read"],
  ["newer", '{"v":999,"shape":"unknown"}', "newer version"],
]) {
  test(`${kind} data is reported and never overwritten`, async ({ game }) => {
    const keys = [
      PLAY_KEY,
      "wumpus:settings",
      "wumpus:history",
      "wumpus:totals",
      "wumpus:game:old",
    ];
    const unreadable = Object.fromEntries(keys.map((key) => [key, value]));
    await game.store(unreadable);
    await game.open();
    await expect(game.notices).toContainText(notice);
    await game.type("by hand", ...LEAVE);
    await game.reload();
    await expect(game.tally).toHaveText("average 0 · 1 game");
    expect(await game.stored()).toMatchObject(unreadable);
  });
}
