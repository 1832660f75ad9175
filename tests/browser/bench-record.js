// The main thread's longest pause in each mode, with 20,000 games and three years of puzzles on record.
import { chromium } from "playwright-core";
import { PROOF_ENDINGS } from "./proofs.js";
import { report } from "./report.js";
import { serve } from "./server.js";

const GAMES = 20_000;
const PUZZLES = 3 * 365;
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
// Playwright's own clock would replace the page's timers too.
await context.addInitScript(
  (ahead) => {
    window.Date = class extends Date {
      constructor(time) {
        super(time ?? Date.now());
      }
      static now() {
        return super.now() + ahead;
      }
    };
  },
  Date.UTC(2026, 0, PUZZLES + 1, 12) - Date.now(),
);
const page = await context.newPage();

async function type(...lines) {
  for (const line of lines) {
    await page.fill("#command", line);
    await page.press("#command", "Enter");
    await page.waitForTimeout(400);
  }
}

// One puzzle, solved by its hints, stands for each of the days.
await page.goto(`${site.url}#puzzle=3`);
await page.waitForSelector(".chalk-cave");
while (!(await page.locator(".card").count())) {
  await type("hint", "hint", "hint");
  const proof = await page.locator("[role=log] > :last-child").textContent();
  const [ending, move] = PROOF_ENDINGS.find(([ending]) => ending.test(proof));
  await type(proof.replace(ending, move));
}
await type("classic");

await page.goto(`${site.url}icons/icon.svg`);
await page.evaluate(
  ([games, cave, puzzles]) => {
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
    for (let number = 1; number <= puzzles; number++) {
      localStorage.setItem(`wumpus:chalk:puzzle-${number}`, localStorage["wumpus:chalk:puzzle-3"]);
      localStorage.setItem(`wumpus:solved:${number}`, localStorage["wumpus:solved:3"]);
    }
  },
  [GAMES, CAVE, PUZZLES],
);

async function visit(fragment, selector) {
  await page.evaluate((fragment) => (location.hash = fragment), fragment);
  await page.waitForSelector(selector);
}

async function measure(name, work, prepare) {
  const pauses = [];
  for (let round = 0; round < 3; round++) {
    await prepare?.(round);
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
  await page.waitForSelector(".tally >> text=/200\\d\\d games/");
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
let exported;
await measure("an export", async () => {
  const [download] = await Promise.all([page.waitForEvent("download"), type("export")]);
  exported = await download.path();
});

/** Changes storage behind the game's back, and starts it again. */
async function restartAfter(change, argument) {
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(change, argument);
  await page.goto(site.url);
  await page.waitForSelector("#command");
  await page.waitForTimeout(3000);
}

await measure(
  "an ending while they are being counted",
  () =>
    page.evaluate(async () => {
      localStorage.removeItem("wumpus:totals");
      for (const line of ["quit", "yes"]) {
        document.getElementById("command").value = line;
        document.querySelector("form").requestSubmit();
        await new Promise(setTimeout);
      }
    }),
  () => type("new"),
);
await measure(
  "dismissing a notice of damage",
  () => page.getByRole("button", { name: "OK", exact: true }).click(),
  (round) => restartAfter((round) => localStorage.setItem("wumpus:history", `{${round}`), round),
);
const fillStorage = () => {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
    } catch {
      // Too much: try half.
    }
  }
};
await measure(
  "making room in full storage",
  async () => {
    await type("new", "quit", "yes");
    await page.waitForSelector("text=Storage ran short");
  },
  () => restartAfter(fillStorage),
);
await measure(
  "an import of them all",
  async () => {
    await page.getByLabel("Import").setInputFiles(exported);
    await page.waitForSelector("text=/Imported 200\\d\\d new games/");
  },
  async () => {
    await restartAfter(() => localStorage.clear());
    await visit("settings", "dialog[open]");
  },
);

await browser.close();
site.stop();
