// Deeper caves, no-guess caves and shared links.
import { CAVE, LEAVE, PHONE, WIN, expect, test } from "./fixtures.js";

async function unfoldForm(game) {
  await game.choose("Other caves");
  await game.dialog.getByText("Any size").click();
}

test("each deeper cave has its size, its pits and a record of its own", async ({ game }) => {
  await game.open();
  for (const [preset, side, pits] of [
    ["Grotto", 6, 4],
    ["Warren", 9, 7],
    ["Abyss", 12, 12],
  ]) {
    await game.switchTo(preset);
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
  await unfoldForm(game);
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
  await unfoldForm(game);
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
  await unfoldForm(game);
  for (const [name, value] of Object.entries({ Columns: 12, Rows: 12, Pits: 0 }))
    await game.setNumber(name, value);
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
