// Times the exercises in Chromium. docs/figures.md says what each figure means.
import { chromium } from "playwright-core";
import { report } from "./report.js";
import { serve } from "./server.js";

const SEEDS = 20;
/** Wrong answers, since they take the most work. The rest are made by tapping. */
const TYPED = {
  safe: "",
  rule: "B21 <=> (P11 & ~P22 | P31 | P12 & P13) & (S21 <=> W11 | W22)",
  models: "",
  cnf: "(A => B) & (B => ~C | A)\n(~A | B) & (~B | ~C | A)",
  resolution: "P11 | ~W22",
  probability: "0.2*(0.04+0.16)/0.99",
};

/** Runs in the page: the milliseconds until a question is shown, and then until its check is. */
async function timeQuestion({ address, typed }) {
  const find = (selector) => [...document.querySelectorAll(selector)];
  const timed = async (act, isDone) => {
    await new Promise((done) => setTimeout(done, 20));
    const start = performance.now();
    act();
    while (!isDone()) await new Promise((done) => setTimeout(done));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const [before] = find(".halves");
  const dealt = await timed(
    () => (location.hash = address),
    () => find(".answered").length > 0 && find(".halves")[0] !== before,
  );
  const rooms = find(".answered [role=gridcell]");
  const picks = find(".answered :is(button.model, button.line)").slice(-2);
  for (const target of [...rooms, ...picks, ...find(".answered .row button").slice(0, 1)])
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  for (const field of find(".answered :is(textarea, input)")) {
    field.value = typed;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const checked = await timed(
    () => find(".controls .primary")[0].click(),
    () => find(".remark p").length > 0,
  );
  return { dealt, checked, isWrong: find(".remark.wrong").length > 0 };
}

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${site.url}#exercises`);
await page.locator("main.exercises").waitFor();
const results = [];
for (const [topic, typed] of Object.entries(TYPED))
  for (let seed = 0; seed < SEEDS; seed++)
    for (const question of [1, 2, 3]) {
      const address = `exercises=1&seed=${seed}&topics=${topic}&question=${question}`;
      results.push(await page.evaluate(timeQuestion, { address, typed }));
    }
const all = (times) => results.map((result) => result[times]);
report("An exercise, from its link until it is laid out", all("dealt"));
report("Its answer, from Check until the reply is laid out", all("checked"), 50);
console.log(`  ${all("isWrong").filter(Boolean).length} were found wrong`);
await browser.close();
site.stop();
