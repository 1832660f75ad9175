// Export, import and reset.
import { CAVE, expect, test } from "./fixtures.js";

const ONE_WIN = "average 1000 · 1 game";

async function importFile(game, text, answer) {
  await game.dialog.getByLabel("Import").setInputFiles({
    name: "export.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
  await expect(game.dialog.getByRole("status")).toContainText(answer, { timeout: 60_000 });
}

async function reset(game) {
  await game.button("Reset").click();
  await game.button("Yes, erase everything").click();
}

test.beforeEach(async ({ game }) => {
  await game.storeFinished({ given_up: 0, replay: { cave: CAVE, moves: "eetwwc" } });
  await game.deal();
  await game.type("east", "mark C3 pit");
  await game.choose("Settings");
});

test("an export restores everything, and importing it twice doubles nothing @firefox", async ({
  game,
}) => {
  const file = await game.download("Export");
  await reset(game);
  await importFile(game, file, "Imported 1 new game");
  await importFile(game, file, "Imported 0 new games");
  await game.open();
  await expect(game.tally).toHaveText(ONE_WIN);
  await game.expectAt("B1");
  await expect(game.room("C3")).toHaveAccessibleName(/marked pit/);
  await game.input.press("ArrowUp");
  await expect(game.input).toHaveValue("mark C3 pit");
});

test("a bad file changes nothing", async ({ game }) => {
  const file = await game.download("Export");
  const backup = JSON.parse(file);
  await reset(game);
  const before = await game.stored();
  for (const [text, answer] of [
    [file.slice(0, -20), "not a Wumpus export"],
    [JSON.stringify({ ...backup, v: 999 }), "newer version"],
    [
      JSON.stringify({ ...backup, wumpus: { ...backup.wumpus, "wumpus:settings": "{" } }),
      "damaged",
    ],
  ]) {
    await importFile(game, text, answer);
    expect(await game.stored()).toEqual(before);
  }
});

test("reset asks first, and spares other sites' data", async ({ game, page }) => {
  await page.evaluate(() => localStorage.setItem("neighbour", "kept"));
  await game.button("Reset").click();
  await game.button("No, keep it").click();
  await game.open();
  await expect(game.tally).toHaveText(ONE_WIN);
  await game.choose("Settings");
  await reset(game);
  await game.open();
  await expect(game.tally).toHaveText("0 games");
  await game.expectAt("A1");
  expect(await game.stored()).toMatchObject({ neighbour: "kept" });
});

test("an import too large for storage ends in a report, and play goes on @firefox", async ({
  game,
}) => {
  const backup = JSON.parse(await game.download("Export"));
  const won = { v: 1, record: "classic-5x5-2", outcome: "escaped", won: true, score: 1000 };
  for (let at = 0; at < 29_500; at++) {
    const replay = { cave: CAVE, moves: "eetwwc" };
    const id = at.toString(16).padStart(16, "0");
    backup.wumpus[`wumpus:game:${id}`] = JSON.stringify({ ...won, id, at, replay });
  }
  await importFile(game, JSON.stringify(backup), /Imported 29500 new games|no room/);
  const isTaken = /Imported/.test(await game.dialog.getByRole("status").textContent());
  await game.open();
  await expect(game.tally).toHaveText(isTaken ? "average 1000 · 29501 games" : ONE_WIN);
  await game.type("west");
  await game.expectAt("A1");
});

test("Settings says whether the browser has promised to keep the data", async ({ game, page }) => {
  const warning = game.dialog.getByText(/has not promised to keep/);
  await expect(warning).toBeVisible();
  await page.addInitScript(() => (navigator.storage.persisted = async () => true));
  await game.reload();
  // The promise is shown until the browser has answered, so it must outlast the answer.
  await page.evaluate(() =>
    navigator.storage.persisted().then(() => new Promise(requestAnimationFrame)),
  );
  await expect(game.dialog.getByText(/saved in this browser\./)).toBeVisible();
});
