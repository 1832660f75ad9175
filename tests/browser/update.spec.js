// The real update, from the site of the latest release. scripts/build-release.sh builds that.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.js";
import { DIST } from "./server.js";

const RELEASE = "e9d3b17";
const RELEASED = fileURLToPath(new URL(`../../target/releases/${RELEASE}/dist`, import.meta.url));
/** The README beside it says what it holds, and when it was recorded. */
const STORED = JSON.parse(
  readFileSync(new URL(`../data/${RELEASE}/storage.json`, import.meta.url)),
);
const RECORDED_AT = 1798200550000;
const DAY = 24 * 60 * 60 * 1000;
const CLASSIC = "wumpus:play:classic-5x5-2";

test.skip(!existsSync(RELEASED), `Commit ${RELEASE} has not been built.`);
test.use({ installs: true, timezoneId: "UTC" });

/** All that the player has made. A later release may add fields, so it is compared as a subset. */
async function saved(tab) {
  const entries = Object.entries(await tab.stored())
    .filter(([key]) => !/:(totals|told|history)$/.test(key))
    .map(([key, text]) => [key, JSON.parse(text)]);
  return Object.fromEntries(entries);
}

/** A build is known by the hash in its program's name. */
function expectBuild(tab, root) {
  const [, wasm] = readFileSync(`${root}/index.html`, "utf8").match(/data-wasm="?([^"\s>]+)/);
  return expect(tab.page.locator("[data-wasm]")).toHaveAttribute("data-wasm", wasm);
}

test(`a browser with ${RELEASE} installed takes this build, and loses nothing`, async ({
  game,
  page,
  context,
  site,
  openTab,
}) => {
  site.root = RELEASED;
  await game.store(STORED);
  // The daily caves in that storage are finished, so the old build begins an earlier day's.
  await context.clock.setFixedTime(RECORDED_AT - 2 * DAY);
  await game.open("#daily");
  await game.keptOffline();
  await game.type("east");
  const dailyRoom = (await game.rooms(/you are here/).getAttribute("aria-label")).slice(0, 2);
  await game.type("classic");
  await context.clock.setFixedTime(RECORDED_AT);
  // The old build fetches its parts late, and a fetch that meets the update delays that in Chromium.
  const lateParts = () =>
    ["analyst_bg.wasm", "extras_bg.wasm"].map((part) =>
      context.waitForEvent("requestfinished", (request) => request.url().includes(part)),
    );
  await Promise.all([game.reload(), ...lateParts()]);
  await game.type("east");
  await game.expectAt("D3");
  const [oldTab] = await Promise.all([openTab(), ...lateParts()]);
  const before = await saved(game);

  await test.step("online", async () => {
    site.root = DIST;
    await page.bringToFront();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await game.button("Update").click();
    await expectBuild(game, DIST);
    await game.expectAt("D3");
    await expect(game.room("C2")).toHaveAccessibleName(/marked pit/);
    await expect(game.tally).toHaveText("average −100 · 10 games");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
    expect(await saved(game)).toMatchObject(before);
    await game.type("workshop");
    await expect(page.getByRole("textbox", { name: "Agent" })).toContainText("# Mine, with an é.");
    await game.back();
  });

  await test.step("offline", async () => {
    site.stop();
    await game.open("?on-a-train");
    await game.type("mark E5 pit", "hint");
    await expect(game.reply).toContainText("Best: take the gold");
    await game.button("Puzzle").click();
    await expect(game.card).toContainText("Fourteen deductions in 4:45");
    await game.button("Descent").click();
    await expect(page.getByRole("img", { name: "2 flames" })).toBeVisible();
    await game.type("puzzle 355");
    await expect(game.room("A5")).toHaveAccessibleName(/marked pit/);
    expect(await game.followHint()).toBe(true);
    await game.switchTo("Unfinished no-guess cave");
    await game.expectAt(dailyRoom);
    await expect(game.room("G7")).toBeVisible();
  });

  await test.step("beside a tab of the old build", async () => {
    await game.type("classic");
    await game.expectAt("D3");
    const others = await saved(game);
    delete others[CLASSIC];
    await oldTab.page.bringToFront();
    await expectBuild(oldTab, RELEASED);
    await expect(oldTab.room("E5")).toHaveAccessibleName(/marked pit/);
    await oldTab.type("west", "take gold", "go home", "climb");
    for (const tab of [oldTab, game]) {
      await expect(tab.tally).toHaveText("average 0 · 11 games");
      await expect(tab.notices).toBeHidden();
    }
    await expect(game.card).toBeVisible();
    expect(await saved(game)).toMatchObject(others);

    await oldTab.reload();
    await expectBuild(oldTab, DIST);
  });
});
