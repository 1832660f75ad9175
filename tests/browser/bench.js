// Times the release build in Chromium. docs/figures.md says what each figure means.
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { PROOF_ENDINGS } from "./proofs.js";
import { report } from "./report.js";
import { serve } from "./server.js";

const CLASSIC = { quiet: "w1b14514c4d2b4b623b201b398c9", both: "w11a29a40aac7376b85a874e5bdb" };
const BOOKS_FIGURE = "w1df75ab4baff3a37029d753";
const OPEN_12X12 = "w1ec14e8dcd89e62f4af4a750c7bd88ee6428f227077cfadd360c8cf";
const TANGLED = readFileSync(new URL("../data/tangled-16x16.txt", import.meta.url), "utf8").trim();

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** Runs in the page. Each function resolves to milliseconds. */
function instruments() {
  const log = () => document.querySelector("[role=log]").lastElementChild;
  const task = () =>
    new Promise((done) =>
      Object.assign(new MessageChannel(), {
        go() {
          this.port1.onmessage = done;
          this.port2.postMessage(0);
        },
      }).go(),
    );
  const frame = () => new Promise(requestAnimationFrame);
  const submit = (line) => {
    document.getElementById("command").value = line;
    document.querySelector("form").requestSubmit();
  };
  window.ready = new Promise((done) => {
    const watcher = new MutationObserver(
      () =>
        document.querySelector("[role=grid]") && (watcher.disconnect(), done(performance.now())),
    );
    watcher.observe(document, { subtree: true, childList: true });
  });
  /** The longest that the main thread is kept from a new task while `work` goes on. */
  window.blocked = async (work) => {
    let [longest, isDone] = [0, false];
    work.then(() => (isDone = true));
    while (!isDone) {
      const start = performance.now();
      await task();
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  };
  window.reply = () => log().textContent;
  /** From a frame's start, through the command, style, layout and paint. */
  window.painted = async (line) => {
    // No typist is quicker, and without a GPU the last frame may still be using the cores.
    await new Promise((done) => setTimeout(done, 50));
    await frame();
    const start = performance.now();
    submit(line);
    await task();
    return performance.now() - start;
  };
  /** Until an answer that may come from the worker is in the page. */
  window.answered = async (line, selector) => {
    const [start, before] = [performance.now(), log()];
    const isThinking = () => document.querySelector("[placeholder='thinking…']");
    submit(line);
    while (selector ? !document.querySelector(selector) : log() === before || isThinking())
      await task();
    return performance.now() - start;
  };
  /** In a chalk cave: until a command's outcome is saved, and until it is in the page with its map. */
  window.judged = async (line) => {
    document.getAnimations().forEach((animation) => animation.finish());
    await new Promise((done) => setTimeout(done, 50));
    await frame();
    const [start, before, setItem] = [performance.now(), log(), Storage.prototype.setItem];
    let saved;
    Storage.prototype.setItem = function (key, value) {
      setItem.call(this, key, value);
      if (key.startsWith("wumpus:chalk:")) saved = performance.now() - start;
    };
    submit(line);
    while (log() === before) await task();
    Storage.prototype.setItem = setItem;
    return { saved, told: performance.now() - start };
  };
  /** Until the next chalk cave is in the page. It waits idle, since the worker needs a core. */
  window.dealt = () =>
    new Promise((done) => {
      const [start, before] = [performance.now(), document.querySelector(".clues, .card")];
      const watcher = new MutationObserver(() => {
        if (before.isConnected || !document.querySelector(".chalk-cave")) return;
        watcher.disconnect();
        done(performance.now() - start);
      });
      watcher.observe(document, { subtree: true, childList: true });
      submit("new");
    });
  /** The time to each frame when every frame has a command. Drawing the pixels holds this back too. */
  window.framed = async (line, frames) => {
    const start = performance.now();
    for (let turn = 0; turn < frames; turn++) await frame().then(() => submit(line));
    return (performance.now() - start) / frames;
  };
  /** How many frames pass until nothing moves. */
  window.framesOfMotion = async () => {
    let [frames, isMoving] = [0, document.getAnimations().length > 0];
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(
      () => (isMoving = false),
    );
    for (; isMoving; frames++) await frame();
    return frames;
  };
  window.rush = async (lines, times) => {
    for (let turn = 0; turn < times; turn++) {
      submit(lines[turn % lines.length]);
      await task();
    }
  };
}

const settle = (page) => page.waitForTimeout(1500);

async function visit(fragment, measure, prepare) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 860 },
    colorScheme: "dark",
    serviceWorkers: "block",
  });
  await context.addInitScript(instruments);
  const page = await context.newPage();
  // A new window loads pages of the browser's own, which would compete for the cores.
  await settle(page);
  await prepare?.(page);
  await page.goto(site.url + fragment, { waitUntil: "commit" });
  await page.evaluate(() => window.ready);
  await measure(page);
  await context.close();
}

const paint = (page, lines) =>
  page.evaluate(async (lines) => {
    const times = [];
    for (const line of lines) times.push(await window.painted(line));
    return times;
  }, lines);
const pacing = Array.from({ length: 200 }, (_, turn) => (turn % 2 ? "west" : "east"));
const glueOf = (page) => page.locator("[data-glue]").getAttribute("data-glue");
/** Runs in the page or its worker, where the program has started already. */
const memoryBytes = async (glue) => (await (await import(glue)).default()).memory.buffer.byteLength;
const heapMegabytes = async (page) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(memoryBytes, await glueOf(page));
  return ((wasm + (await devtools.send("Runtime.getHeapUsage")).usedSize) / 1e6).toFixed(1);
};

for (const games of [0, 10_000]) {
  const fill = async (page) => {
    await page.goto(`${site.url}icons/icon.svg`);
    await page.evaluate(
      ([games, cave]) => {
        for (let id = 0; id < games; id++) {
          const game = {
            v: 1,
            id: `${id}`,
            record: "classic-5x5-2",
            at: id,
            outcome: "escaped",
            won: true,
            score: 1000,
            aided: false,
            given_up: 0,
            replay: { cave, moves: "eetwwc" },
          };
          localStorage.setItem(`wumpus:game:${id}`, JSON.stringify(game));
        }
        localStorage.setItem(
          "wumpus:play:classic-5x5-2",
          JSON.stringify({
            v: 1,
            id: "bench",
            replay: { cave, moves: "" },
            notes: [],
            aided: false,
          }),
        );
      },
      [games, CLASSIC.quiet],
    );
    // The first start after an import adds up the games, once.
    await page.goto(site.url);
    await page.waitForSelector(`.tally >> text=${games} games`);
  };
  await visit(
    "?again",
    async (page) => {
      report(`Start-up with ${games} games`, await page.evaluate(() => window.ready));
      await settle(page);
      report(`A command painted, ${games} games`, await paint(page, pacing), 16);
      console.log(`  memory ${await heapMegabytes(page)} MB`);
      if (games === 0) return;
      await page.evaluate(() => window.rush(["east", "west"], 5000));
      report("A command painted after 5,000 more", await paint(page, pacing), 16);
      console.log(`  memory ${await heapMegabytes(page)} MB`);
      report(
        "An ending and a new cave painted",
        await paint(page, Array(10).fill(["climb", "yes", "new"]).flat()),
        16,
      );
    },
    fill,
  );
}

for (const [name, cave, opening] of [
  ["classic", CLASSIC.quiet, "e, s, w, n, n, e, s"],
  ["12×12", OPEN_12X12, "explore"],
]) {
  await visit(`#cave=${cave}`, async (page) => {
    await paint(page, [opening]);
    await settle(page);
    report(
      `A step painted in a well explored ${name} cave`,
      await paint(page, Array(100).fill("back")),
      16,
    );
    report(
      "  from frame to frame, with a step in each",
      await page.evaluate(() => window.framed("back", 100)),
    );
  });
}

for (const [name, cave] of Object.entries(CLASSIC)) {
  await visit(`#cave=${cave}`, async (page) => {
    await settle(page);
    const times = await page.evaluate(async () => [
      await window.answered("hint"),
      await window.answered("shoot south"),
      await window.answered("hint"),
      await window.answered("odds", ".odds"),
    ]);
    await paint(page, ["odds", "climb", "yes"]);
    times.push(await page.evaluate(() => window.answered("review", ".figures")));
    report(`Classic hints, overlay and review, ${name} start`, times, 50);
  });
}

/** Follows the hints for up to `moves` moves, and returns the time of each nudge. */
const followHints = (page, moves) =>
  page.evaluate(async (moves) => {
    const times = [];
    while (times.length < moves && !document.querySelector(".card")) {
      times.push(await window.answered("hint"));
      while (/Ask again/.test(window.reply())) await window.answered("hint");
      const move =
        window.reply().match(/Start with “(.*?)”/) ??
        window.reply().match(/(?:Best|Suggested): (.*?)[,.]/);
      await window.answered(move[1]);
    }
    return times;
  }, moves);

await visit(`#cave=${BOOKS_FIGURE}`, async (page) => {
  const [first, ...later] = await followHints(page, 60);
  report("First exact textbook hint", first, 1000);
  for (let game = 0; game < 20; game++) {
    await paint(page, [game ? "new" : "textbook"]);
    later.push(...(await followHints(page, 60)));
  }
  report("Later textbook hints, over 21 games", later, 100);
  const bytes = await page.workers()[0].evaluate(memoryBytes, await glueOf(page));
  console.log(`  solver's memory ${(bytes / 1e6).toFixed(0)} MB (target 128)`);
});

await visit("", async (page) => {
  await paint(page, ["play 12x12 with 12 pits"]);
  const [odds, steps] = [[], []];
  for (let game = 0; game < 30; game++) {
    for (let step = 0; step < 6; step++) {
      steps.push(...(await paint(page, ["explore"])));
      // Asking about one's own room works out all the odds, and needs no proof.
      odds.push(await page.evaluate(() => window.answered("why here")));
      if ((await followHints(page, 1)).length === 0) break;
    }
    await paint(page, ["new", "yes"]);
  }
  report("12×12 odds, with the command that asks for them", odds, 16);
  report("12×12 exploring painted", steps);
  const deals = [];
  await page.evaluate(() => window.answered("no guess"));
  for (let game = 0; game < 50; game++) {
    await page.evaluate(() => window.answered("new"));
    deals.push(await page.evaluate(() => window.answered("yes")));
  }
  report("A 12×12 no-guess cave dealt and shown", deals, 200);
});

for (const [line, selector] of [["odds", ".odds"], ["hint"]]) {
  const [waits, blocks] = [[], []];
  while (waits.length < 5) {
    await visit(`#${TANGLED}`, async (page) => {
      await settle(page);
      const [waited, blocked] = await page.evaluate(
        async ([line, selector]) => {
          await new Promise(requestAnimationFrame);
          const answer = new Promise(setTimeout).then(() => window.answered(line, selector));
          return Promise.all([answer, window.blocked(answer)]);
        },
        [line, selector],
      );
      waits.push(waited);
      blocks.push(blocked);
    });
  }
  report(`“${line}” in the most tangled 16×16 position found`, waits);
  report("  the longest block of the main thread", blocks, 50);
}

/** The main thread's milliseconds, so far. */
async function busyClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

for (const [name, cave, lines, target] of [
  [
    "classic",
    CLASSIC.quiet,
    ["south", "shoot west", "east", "east", "north", "take gold", "south", "south"],
    8,
  ],
  ["12×12", OPEN_12X12, ["explore", "back", "shoot north", "go home", "climb", "yes"], 16],
]) {
  await visit(`#cave=${cave}`, async (page) => {
    await settle(page);
    const [busy, times] = [await busyClock(page), []];
    for (const line of lines) {
      await paint(page, [line]);
      const before = await busy();
      const frames = await page.evaluate(() => window.framesOfMotion());
      if (frames > 0) times.push(((await busy()) - before) / frames);
    }
    report(`The main thread's time a frame, in each ${name} animation`, times, target);
    await page.waitForTimeout(5000);
    const before = await busy();
    await page.waitForTimeout(10_000);
    report("  its work in ten seconds left alone", (await busy()) - before, 10);
  });
}

/** Runs in the page. Deals caves of the level in hand, and plays some, with slips on the way. */
async function dealAndJudge(endings) {
  const times = { dealt: [], judged: [], hinted: [] };
  for (let cave = 0; cave < 100; cave++) {
    times.dealt.push(await window.dealt());
    while (cave % 34 === 0 && !document.querySelector(".card")) {
      for (let step = 0; step < 3; step++) times.hinted.push(await window.judged("hint"));
      const proof = window.reply();
      const [ending, move] = endings.find(([ending]) => ending.test(proof));
      const line = proof.replace(ending, move);
      const guess = [...document.querySelectorAll(".cell.reachable:not(.floored)")]
        .map((cell) => cell.ariaLabel.slice(0, 2))
        .find((name) => !line.includes(name));
      if (guess) times.judged.push(await window.judged(`enter ${guess}`));
      // A guess that happened to be proved has changed the position.
      if (!guess || window.reply().includes("cave that fits"))
        times.judged.push(await window.judged(line));
    }
  }
  return times;
}

const all = (times, until) => times.map((time) => time[until]);
const week = { dealt: [], judged: [], hinted: [] };
for (let level = 1; level <= 7; level++) {
  await visit(`#chalk=${level}`, async (page) => {
    await settle(page);
    const times = await page.evaluate(dealAndJudge, PROOF_ENDINGS);
    report(`A level ${level} chalk cave dealt and shown`, times.dealt);
    if (level >= 6) report("  a step until its map has changed", all(times.judged, "told"), 16);
    for (const name of Object.keys(week)) week[name].push(...times[name]);
  });
}
report("A chalk cave of any level dealt and shown", week.dealt, 1500);
report("  a move or a slip judged and saved", all(week.judged, "saved"), 16);
report("  and drawn too", all(week.judged, "told"));
report("  a hint told", all(week.hinted, "told"));

await browser.close();
site.stop();
