// The main thread's longest pause in each mode, with 20,000 games on record.
import { chromium } from "playwright-core";
import { report } from "./report.js";
import { serve } from "./server.js";

const GAMES = 20_000;
const CAVE = "w1b14514c4d2b4b623b201b398c9";

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const context = await browser.newContext({
  viewport: { width: 1360, height: 860 },
  serviceWorkers: "block",
});
// The browser itself reports each task of 50 ms or more.
await context.addInitScript(() => {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries())
      window.longest = Math.max(window.longest, duration);
  }).observe({ type: "longtask" });
});
const page = await context.newPage();
await page.goto(`${site.url}icons/icon.svg`);
await page.evaluate(
  ([games, cave]) => {
    for (let id = 0; id < games; id++) {
      const facts = { record: "classic-5x5-2", at: id, outcome: "escaped", won: true, score: 1000 };
      const game = {
        v: 1,
        id: `${id}`,
        ...facts,
        aided: false,
        given_up: 0,
        replay: { cave, moves: "eetwwc" },
      };
      localStorage.setItem(`wumpus:game:${id}`, JSON.stringify(game));
    }
  },
  [GAMES, CAVE],
);

async function type(...lines) {
  for (const line of lines) {
    await page.fill("#command", line);
    await page.press("#command", "Enter");
    await page.waitForTimeout(400);
  }
}

async function visit(fragment, selector) {
  await page.evaluate((fragment) => (location.hash = fragment), fragment);
  await page.waitForSelector(selector);
}

async function measure(name, work) {
  const pauses = [];
  for (let round = 0; round < 3; round++) {
    await page.evaluate(() => (window.longest = 0));
    await work();
    await page.waitForTimeout(1500);
    pauses.push(await page.evaluate(() => window.longest));
    await visit("", "main:not(.chalk-cave) #command");
    await page.waitForTimeout(500);
  }
  report(`With ${GAMES} games, the longest pause in ${name}`, pauses, 100);
}

const start = async () => {
  await page.goto(`${site.url}?${Math.random()}`);
  await page.waitForSelector(`.tally >> text=${GAMES} games`);
};
await measure("a start that has to count them", async () => {
  await page.evaluate(() => localStorage.removeItem("wumpus:totals"));
  await start();
});
await measure("any other start", start);
for (const mode of ["textbook", "yob", "abyss", "classic"])
  await measure(mode, () =>
    type(mode === "abyss" ? "play abyss" : mode, "hint", "quit", "yes", "new"),
  );
await measure("the record", () => visit("record", ".games"));
await measure("a review", () => visit(`review&cave=${CAVE}&moves=ss`, ".figures"));
for (const fragment of ["puzzle", "descent=7"])
  await measure(`#${fragment}`, async () => {
    await visit(fragment, ".chalk-cave");
    await type("hint", "hint", "hint", "shoot north");
  });
await measure("the archive", () => visit("puzzle/archive", "dialog[open]"));
await measure("the logic lab", () => visit("board", "main.lab"));
await measure("the workshop's opening", () =>
  visit("workshop", ".workshop:has(.cm-editor):not(:has(.waiting))"),
);
await measure("an export", () => Promise.all([page.waitForEvent("download"), type("export")]));

await browser.close();
site.stop();
