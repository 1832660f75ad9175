// Times the logic lab's answers in Chromium. docs/figures.md says what each figure means.
import { chromium } from "playwright-core";
import { report } from "./report.js";
import { serve } from "./server.js";

let state = 1;
/** A whole number below `sides`, the same in every run. */
const roll = (sides) => (state = (state * 48271) % 2147483647) % sides;
const pick = (choices) => choices[roll(choices.length)];

/** A textbook cave after a player has had the luck to enter up to `steps` of its rooms. */
function position(side, steps) {
  const rooms = Array.from({ length: side * side }, (_, room) => room);
  const [x, y] = [(room) => (room % side) + 1, (room) => Math.floor(room / side) + 1];
  const around = (room) =>
    rooms.filter((other) => Math.abs(x(other) - x(room)) + Math.abs(y(other) - y(room)) === 1);
  const [pits, wumpus] = [rooms.slice(1).filter(() => roll(5) === 0), pick(rooms.slice(1))];
  const visited = [0];
  const frontier = () => visited.flatMap(around).filter((room) => !visited.includes(room));
  while (visited.length < steps) {
    const safe = frontier().filter((room) => !pits.includes(room) && room !== wumpus);
    if (safe.length === 0) break;
    visited.push(pick(safe));
  }
  const letter = (room) => {
    if (!visited.includes(room)) return "U";
    const isBreezy = around(room).some((other) => pits.includes(other));
    if (around(room).includes(wumpus)) return isBreezy ? "X" : "S";
    return isBreezy ? "B" : "E";
  };
  const rows = rooms
    .map(letter)
    .join("")
    .match(RegExp(`.{${side}}`, "g"));
  const prior = roll(2) ? `&pits=${pits.length}` : "";
  return {
    address: `board=1&rows=${rows.reverse().join("-")}${prior}`,
    doubtful: frontier().map((room) => `${x(room)},${y(room)}`),
  };
}

function formula(rooms, depth) {
  if (depth === 0) return pick(["", "~"]) + pick(["P", "P", "W", "B", "S"]) + pick(rooms);
  const sign = pick(["&", "|", "=>", "<=>"]);
  return `(${formula(rooms, depth - 1)} ${sign} ${formula(rooms, roll(depth))})`;
}

/** Runs in the page: the milliseconds from a change of address until its answer is shown. */
function instrument() {
  let onAnswer, askedAt, reasoned;
  window.Worker = class extends Worker {
    constructor(...how) {
      super(...how);
      this.addEventListener("message", () => {
        reasoned = performance.now() - askedAt;
        onAnswer?.();
      });
    }

    postMessage(job) {
      askedAt = performance.now();
      super.postMessage(job);
    }
  };
  window.answered = async (address) => {
    await new Promise((done) => setTimeout(done, 30));
    const start = performance.now();
    location.hash = address;
    await new Promise((done) => (onAnswer = done));
    // The page draws in the same task as it hears the worker.
    await new Promise(setTimeout);
    const isShown = (selector) => document.querySelector(selector) !== null;
    return {
      reasoned,
      shown: performance.now() - start,
      isAnswered: isShown(".answer"),
      isProved: isShown(".numbered"),
    };
  };
}

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({
  viewport: { width: 1360, height: 860 },
  serviceWorkers: "block",
});
await page.addInitScript(instrument);

for (const { name, side, mostSteps, tab, target } of [
  { name: "A 4×4 answer with its proof", side: 4, mostSteps: 12, tab: "proof", target: 50 },
  { name: "A 16×16 answer", side: 16, mostSteps: 150, tab: "export", target: 200 },
]) {
  const results = [];
  for (let board = 0; board < 30; board++) {
    const { address, doubtful } = position(side, 2 + roll(mostSteps));
    await page.goto(`${site.url}?${side}-${board}#${address}&tab=${tab}`);
    await page.locator(".status :is(.answer, .refusal)").waitFor();
    for (const [turn, depth] of [0, 0, 0, 0, 1, 1, 2, 2, 3, 3].entries()) {
      // The same question twice would not be asked again.
      const question = encodeURIComponent("~~".repeat(turn + 1) + formula(doubtful, depth));
      const asked = `${address}&tab=${tab}&ask=${question}`;
      results.push(await page.evaluate((asked) => window.answered(asked), asked));
    }
  }
  const count = (what) => results.filter((result) => result[what]).length;
  const all = (times) => results.map((result) => result[times]);
  report(`${name}, from the worker`, all("reasoned"), target);
  report("  from the link until it is in the page", all("shown"));
  console.log(`  ${count("isAnswered")} answered, ${count("isProved")} with a proof shown`);
}

await browser.close();
site.stop();
