// MONKEY_ACTIONS and MONKEY_SEED change how long the monkey plays, and how.
import { CAVE, PHONE, PLAY_KEY, expect, test } from "./fixtures.js";
import { LINES, loadDice, rampage } from "./monkey.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const BATCH = 150;
const CAVES = [
  "Classic",
  "Yob",
  "Textbook",
  "Grotto",
  "Classic",
  "Textbook",
  "Warren",
  "Yob",
  "Abyss",
];

/** How the header differs from the stored record that it stands for. */
async function headerFault(tab) {
  // Neither a chalk cave nor the classroom has a record there.
  if (
    /#(puzzle|descent|lesson|chalk|law|primer|watch|editor|board|workshop|exercises)/.test(
      tab.page.url(),
    )
  )
    return null;
  const { mode, dealer } = await tab.page.evaluate(() => ({
    mode: sessionStorage.getItem("wumpus:mode"),
    dealer: JSON.parse(localStorage.getItem("wumpus:settings"))?.dealer,
  }));
  const record = mode === "practice" ? (dealer ?? PLAY_KEY.split(":").pop()) : mode;
  const games = (await tab.finished()).filter((game) => game.record === record);
  const mean = games.reduce((sum, game) => sum + game.score, 0) / games.length;
  const average = `average ${Math.sign(mean) * Math.round(Math.abs(mean))}`.replace("-", "−");
  const figure = record === "yob" ? `${games.filter((game) => game.won).length} won` : average;
  const expected = games.length > 0 ? `${figure} · ${games.length} game` : "0 games";
  const shown = await tab.page.locator("header .tally").textContent();
  return shown.startsWith(expected) ? null : `“${shown}” should be “${expected}”`;
}

test.use({ viewport: PHONE });

test("a monkey causes no panic, no slip acts, and no game is lost, changed or doubled @firefox", async ({
  game,
  context,
  openTab,
  browserName,
}) => {
  const actions = Number(process.env.MONKEY_ACTIONS ?? (browserName === "firefox" ? 600 : 2100));
  test.setTimeout(120_000 + actions * 60);
  await context.addInitScript(loadDice, SEED);
  await game.open();
  const tabs = [game, await openTab()];
  // A rating arrives after its game, and is all that may change.
  const facts = async (tab) =>
    Object.fromEntries(
      (await tab.finished()).map((saved) => [saved.id, { ...saved, given_up: null }]),
    );
  let [known, slips] = [{}, 0];

  // It goes on until it has finished enough games for the record to have been tried.
  for (
    let batch = 0;
    batch * BATCH < actions || Object.keys(known).length <= actions / 200;
    batch++
  ) {
    const [tab, other] = batch % 2 ? tabs.toReversed() : tabs;
    await tab.page.bringToFront();
    if (batch % 3 !== 1) {
      if (batch % 3 === 2) await tab.reload();
      if (/[#/](menu|rules|caves|record|settings|archive|classroom)$/.test(tab.page.url()))
        await tab.button("Close").click();
      await tab.switchTo(CAVES[Math.floor((batch * 2) / 3) % CAVES.length]);
    }
    expect(
      await tab.page.evaluate(rampage, {
        seed: SEED * 100_003 + batch * 7919,
        count: BATCH,
        lines: LINES,
      }),
      `batch ${batch}`,
    ).toBeNull();

    slips += await tab.page.evaluate(() => window.slips);
    const now = await facts(tab);
    expect(now, `the record after batch ${batch}`).toMatchObject(known);
    known = now;
    await expect.poll(() => facts(other), "the other tab's record").toEqual(known);
    for (const each of tabs) {
      await expect(each.page.locator("#failure")).toBeHidden();
      await expect.poll(() => headerFault(each), `the header after batch ${batch}`).toBeNull();
    }
  }

  expect(slips, "second taps that met something new").toBeGreaterThan(actions / 100);
  const games = await game.finished();
  expect(new Set(games.map(({ id }) => id)).size).toBe(games.length);
  // Hundreds of deals repeat a cave now and then by chance. A doubled game follows itself on its record.
  // No-guess caves of a small size are too few for that to show anything.
  for (const record of new Set(
    games.map(({ record }) => record).filter((record) => !record.includes("/")),
  )) {
    const caves = games.filter((game) => game.record === record).map(({ replay }) => replay.cave);
    expect(
      caves.filter((cave, at) => cave === caves[at - 1]),
      `caves twice running in ${record}`,
    ).toEqual([]);
  }
});

for (const [fragment, screen] of [
  ["puzzle=354", ".chalk-cave"],
  ["lesson=1", ".chalk-cave"],
  ["law=liar", ".chalk-cave"],
  ["descent=7", ".chalk-cave"],
  ["chalk=3/archive", "dialog[open]"],
  ["board", "main.lab"],
  ["exercises=1&seed=7", ".answered"],
  ["exercises=1&seed=7&topics=resolution", ".answered"],
  ["classroom", "dialog[open]"],
  ["primer&back=puzzle=356", ".chalk-cave"],
  ["editor", "textarea"],
  [`review&cave=${CAVE}&moves=esexs`, ".figures"],
  [`watch=classroom&cave=${CAVE}`, ".panel"],
  ["workshop", "main.workshop:has(.cm-editor):not(:has(.waiting))"],
]) {
  test(`a monkey let loose on #${fragment.split("&cave")[0]} causes no panic`, async ({
    game,
    context,
    page,
  }) => {
    await context.addInitScript(loadDice, SEED);
    await game.open();
    // It may wander off, so it is put back.
    for (let visit = 0; visit < 3; visit++) {
      await page.evaluate((fragment) => (location.hash = fragment), fragment);
      await page.locator(screen).first().waitFor({ timeout: 90_000 });
      const plan = { seed: SEED * 100_003 + visit * 7919, count: 50, lines: LINES, stays: true };
      expect(await page.evaluate(rampage, plan), `visit ${visit}`).toBeNull();
    }
  });
}
