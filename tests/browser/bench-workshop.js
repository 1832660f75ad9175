// Times the workshop in Chromium. docs/figures.md says what each figure means.
import { chromium } from "playwright-core";
import { report } from "./report.js";
import { serve } from "./server.js";

const VISITS = 5;

/** Runs in the page: the time to a grade, and the longest gap between two of the page's tasks. */
async function timeGrade() {
  const grade = document.querySelector(".workshop .controls .primary");
  const began = performance.now();
  let [last, pause] = [began, 0];
  grade.click();
  do {
    await new Promise((resolve) => setTimeout(resolve));
    pause = Math.max(pause, performance.now() - last);
    last = performance.now();
  } while (grade.disabled);
  if (!document.querySelector(".grade:not(.stale)")) throw new Error("There is no grade.");
  return { total: last - began, pause };
}

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const [starts, firsts, seconds] = [[], [], []];
for (let visit = 0; visit < VISITS; visit++) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  const began = performance.now();
  await page.goto(`${site.url}#workshop`);
  await page.getByRole("textbox", { name: "Agent" }).waitFor();
  await page.locator(".waiting").waitFor({ state: "detached" });
  starts.push(performance.now() - began);
  firsts.push(await page.evaluate(timeGrade));
  seconds.push(await page.evaluate(timeGrade));
  await page.close();
}
const totals = (grades) => grades.map(({ total }) => total);
report("Workshop: a first visit, until Python is ready", starts);
report("Workshop: the starter's 1,000 games, the first time", totals(firsts), "3000 ms");
report("Workshop: the same again", totals(seconds), "3000 ms");
const pauses = [...firsts, ...seconds].map(({ pause }) => pause);
report("Workshop: the longest main-thread pause of each grading", pauses, "50 ms");
await browser.close();
site.stop();
