// The real update, from the site of an earlier release. scripts/build-release.sh builds that.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.js";
import { DIST } from "./server.js";

const RELEASED = fileURLToPath(new URL("../../target/releases/342666f/dist", import.meta.url));
const STORED = JSON.parse(readFileSync(new URL("../data/342666f/storage.json", import.meta.url)));

test.skip(!existsSync(RELEASED), "Commit 342666f has not been built.");
test.use({ installs: true, runsOldRelease: true });

/** Each game's facts. A later release may add fields, and rate a game. */
async function games(tab) {
  const stored = Object.entries(await tab.stored()).filter(([key]) => /:(game|play):/.test(key));
  const facts = ({ id, replay, notes, aided, score }) => ({ id, replay, notes, aided, score });
  return Object.fromEntries(stored.map(([key, text]) => [key, facts(JSON.parse(text))]));
}

test("a browser with 342666f installed takes this build, and loses nothing", async ({
  game,
  page,
  site,
  openTab,
}) => {
  site.root = RELEASED;
  await game.store(STORED);
  await game.open();
  await game.keptOffline();
  await game.type("west");
  const oldTab = await openTab();
  const before = await games(game);
  await expect(game.button("Puzzle")).toBeHidden();

  await test.step("online", async () => {
    site.root = DIST;
    await page.bringToFront();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await game.button("Update").click();
    await expect(game.button("Puzzle")).toBeVisible();
    await game.expectAt("C1");
    await expect(game.tally).toHaveText("average 250 · 4 games");
    await game.extrasLoaded();
    expect(await games(game)).toEqual(before);
  });

  await test.step("offline", async () => {
    site.stop();
    await game.open("?on-a-train");
    await game.type("mark E5 pit", "hint");
    await expect(game.reply).toContainText("Ask again");
    await game.button("Puzzle").click();
    await game.followHint();
  });

  await test.step("beside a tab of the old build", async () => {
    const chalk = async () =>
      Object.entries(await game.stored()).filter(([key]) => key.includes(":chalk:"));
    await game.button("Classic").click();
    const puzzles = await chalk();
    expect(puzzles).toHaveLength(1);
    await oldTab.page.bringToFront();
    await expect(oldTab.button("Puzzle")).toBeHidden();
    await expect(oldTab.room("E5")).toHaveAccessibleName(/marked pit/);
    await oldTab.type("west", "quit", "yes");
    for (const tab of [oldTab, game]) {
      await expect(tab.tally).toHaveText("average 200 · 5 games");
      await expect(tab.notices).toBeHidden();
    }
    await expect(game.card).toBeVisible();
    expect(await chalk()).toEqual(puzzles);
    const after = await games(game);
    for (const key of Object.keys(before).filter((key) => key !== "wumpus:play:classic-5x5-2"))
      expect(after[key], key).toEqual(before[key]);

    await oldTab.reload();
    await expect(oldTab.button("Puzzle")).toBeVisible();
    await oldTab.extrasLoaded();
  });
});
