// Deeper caves, no-guess caves, the daily cave and shared links.
import { CAVE, LEAVE, PHONE, WIN, expect, test } from "./fixtures.js";

const savedCave = async (game, mode) =>
  JSON.parse((await game.stored())[`wumpus:play:${mode}`]).replay.cave;

test("each deeper cave has its size, its pits and a record of its own", async ({ game }) => {
  await game.open();
  for (const [preset, side, pits] of [
    ["Grotto", 6, 4],
    ["Warren", 9, 7],
    ["Abyss", 12, 12],
  ]) {
    await game.switchTo(preset);
    await game.pick("Go down");
    await expect(game.notebook.getByRole("gridcell")).toHaveCount(side * side);
    await game.type(...LEAVE);
    await expect(game.rooms(/, pit\b/)).toHaveCount(pits);
    await expect(game.tally).toContainText("· 1 game");
  }
  await game.switchTo("Classic");
  await expect(game.tally).toHaveText("0 games");
});

test("a cave that cannot be dealt is refused with the reason", async ({ game }) => {
  await game.deal();
  await game.type("east");
  await game.choose("Other caves");
  for (const [settings, fairness, reason] of [
    [{ Columns: 3 }, "Any", /4.*16/],
    [{ Columns: 4, Rows: 4, Pits: 14 }, "Any", /room for 13/],
    [{ Pits: 13 }, "Calm", /try another grade/],
  ]) {
    for (const [name, value] of Object.entries(settings)) await game.setNumber(name, value);
    await game.button(fairness).click();
    await game.pick("Go down");
    await expect(game.dialog.getByRole("status")).toContainText(reason);
  }
  await game.button("Close").click();
  await game.expectAt("B1");
});

test("a calm no-guess cave is won by exploring, and has its own record", async ({ game }) => {
  await game.open();
  await game.switchTo("Grotto");
  await game.button("Calm").click();
  await game.pick("Go down");
  await expect(game.tally).toContainText("no-guess calm");
  for (let taps = 0; taps < 36 && !(await game.button("Take gold").isVisible()); taps++) {
    const before = await game.rooms(/unvisited/).count();
    await game.button("Explore").click();
    await expect(game.rooms(/unvisited/)).not.toHaveCount(before);
  }
  await game.finishByButtons();
  await expect(game.tally).toContainText("average 1000 · 1 game");
  expect(await game.finished()).toMatchObject([{ record: "classic-6x6-4/calm", aided: false }]);
});

test("on a phone, a 12×12 cave has 44 px rooms and keeps the player in view", async ({
  game,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await game.open();
  await game.switchTo("Abyss");
  await game.setNumber("Pits", 0);
  await game.button("Calm").click();
  await game.pick("Go down");
  const rooms = game.notebook.getByRole("gridcell");
  await expect(rooms).toHaveCount(144);
  await game.settle();
  const sides = await rooms.evaluateAll((cells) =>
    cells
      .map((cell) => cell.getBoundingClientRect())
      .flatMap(({ width, height }) => [width, height]),
  );
  expect(Math.round(Math.min(...sides))).toBeGreaterThanOrEqual(44);
  await expect(game.room("A1")).toBeInViewport({ ratio: 0.9 });
  await game.button("Explore").click();
  await expect(game.room("A1")).not.toHaveAccessibleName(/you are here/);
  await expect(game.rooms(/you are here/)).toBeInViewport({ ratio: 0.9 });
});

test.describe("the daily cave", () => {
  /** What `wumpus play --json` gives for “daily” on 25 December 2026. */
  const CHRISTMAS = "w1ea934e8a742b49422e5e996eecf295b7";
  const WIN_AT_CHRISTMAS = ["east", "north", "north", "take gold", "go home", "climb"];

  /** Opens the daily cave at noon, local time, on that day of December 2026. */
  async function visit(game, day) {
    await game.page.clock.setFixedTime(
      await game.page.evaluate((day) => new Date(2026, 11, day, 12).getTime(), day),
    );
    await game.open("#daily");
  }

  test("has a link of its own, and is the terminal program's cave", async ({ game, page }) => {
    await visit(game, 25);
    await expect(game.reply).toContainText("daily #359");
    expect(await savedCave(game, "daily")).toBe(CHRISTMAS);
    await expect(page).toHaveURL(game.url);
  });

  test("counts only the first attempt", async ({ game }) => {
    await visit(game, 25);
    await game.type(...LEAVE, "retry", ...WIN_AT_CHRISTMAS);
    await expect(game.reply).toContainText("+1000");
    expect(await game.finished()).toMatchObject([{ record: "daily", score: 0 }]);
  });

  test("adds to a streak, which a missed day ends, and its result spoils nothing", async ({
    game,
    page,
  }) => {
    const day = Date.UTC(2026, 11, 24) / 86_400_000;
    const eve = {
      v: 1,
      id: `daily-${day}`,
      record: "daily",
      at: day * 86_400_000,
      outcome: "escaped",
      won: true,
      score: 1000,
      aided: false,
    };
    await game.store({ [`wumpus:game:${eve.id}`]: JSON.stringify(eve) });
    await visit(game, 25);
    await page.evaluate(
      () => (navigator.clipboard.writeText = async (text) => void (window.copied = text)),
    );
    await game.type(...WIN_AT_CHRISTMAS);
    await game.button("Share").click();
    await expect(game.reply).toContainText(/#359.*unaided.*2 days/);
    const copied = await page.evaluate(() => window.copied);
    expect(copied).toMatch(/#359.*2 days/s);
    expect(copied).toContain(`${game.url}#daily`);
    await expect(game.button("Copied")).toBeVisible();
    expect(copied).not.toMatch(/cave=|\b[A-P]\d/);
    for (const [day, streak] of [
      [26, "2"],
      [27, "0"],
    ]) {
      await visit(game, day);
      await game.tally.click();
      await expect(game.figure("streak")).toHaveText(streak);
      await game.button("Close").click();
    }
  });
});

test("a shared cave is practice, and never costs the game in progress", async ({ game }) => {
  await game.deal();
  await game.type(...WIN);
  await game.button("Share").click();
  await expect(game.reply).toContainText(`${game.url}#cave=${CAVE}`);
  await game.type("new", "face south", "mark C3 pit");
  await expect(game.room("C3")).toHaveAccessibleName(/marked pit/);
  const notebook = await game.notebook.ariaSnapshot();
  await game.open(`#cave=${CAVE}`);
  await expect(game.reply).toContainText("Practice");
  await game.type(...WIN);
  await game.reload();
  await game.button("New cave").click();
  await expect(game.tally).toHaveText("average 1000 · 1 game");
  expect(await game.notebook.ariaSnapshot()).toBe(notebook);
});

test("a link with a damaged cave or moves says so, and costs nothing", async ({ game, page }) => {
  await game.deal();
  await game.type("east");
  await page.goto("about:blank");
  // The first loads the page, and the second changes only its address.
  for (const fragment of [`#cave=${CAVE.slice(0, -1)}`, `#cave=${CAVE}&moves=sss`]) {
    await game.open(fragment);
    await expect(game.reply).toContainText("That link cannot be opened");
    await game.type("look");
    await game.expectAt("B1");
  }
});

test("a link that the browser will not copy is shown, and not called copied", async ({
  game,
  page,
}) => {
  await game.open(`#cave=${CAVE}`);
  await page.evaluate(
    () =>
      void (navigator.clipboard.writeText = () => {
        window.wasRefused = true;
        return Promise.reject(new Error("Denied."));
      }),
  );
  await game.type(...LEAVE, "share");
  await expect(game.reply).toContainText(`#cave=${CAVE}`);
  await page.waitForFunction(() => window.wasRefused);
  await expect(game.button("Share")).toBeVisible();
});
