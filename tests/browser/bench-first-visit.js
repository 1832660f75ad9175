// Each entry link's first visit at 1.6 Mbps, 150 ms and a 4× slower processor, workers included.
// [REPEATS=3] node tests/browser/bench-first-visit.js [NAME...], with CHROMIUM set to the browser.
import { chromium } from "playwright-core";
import { serve } from "./server.js";
import { Line, slowDown } from "./slow-profile.js";

const REPEATS = Number(process.env.REPEATS ?? 3);
const CAVE = "w1b14514c4d2b4b623b201b398c9";
const OPENING_TARGET = 1;
const GIVE_UP_MILLIS = 120_000;

/** A link is usable once it `shows` that, its story `says` that, and it `answers` that line. */
const GAME = { shows: "[role=gridcell]", answers: "look" };
const CHALK = { shows: ".chalk-cave [role=gridcell]", answers: "clues" };
const LINKS = {
  classic: { fragment: "", ...GAME, target: 4.5 },
  puzzle: { fragment: "#puzzle", ...CHALK, target: 7 },
  // The time to deal varies with the day, so these are fixed: the largest size, and a slow deal.
  sunday: { fragment: "#puzzle=354", ...CHALK, target: 7 },
  thursday: { fragment: "#puzzle=365", ...CHALK, target: 7 },
  descent: { fragment: "#descent", ...CHALK },
  cave: { fragment: `#cave=${CAVE}`, ...GAME, says: "Practice" },
  review: { fragment: `#review&cave=${CAVE}&moves=ss`, shows: ".figures" },
  watch: { fragment: "#watch", shows: ".panel [role=status]:not(:empty)" },
  board: { fragment: "#board", shows: "main.lab [aria-label*='86%']" },
  editor: { fragment: "#editor", shows: ".panel textarea" },
  workshop: { fragment: "#workshop", shows: "main.workshop" },
};

/** Runs in the page. `window.moments` resolves to milliseconds since the link was followed. */
function watchVisit({ shows, says = "", answers }) {
  if (!navigator.serviceWorker) return;
  const story = () => document.querySelector("[role=log]")?.textContent ?? "";
  const until = (isSo) =>
    new Promise((done) => {
      const watcher = new MutationObserver(() => isSo() && done(watcher.disconnect()));
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
    });
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));

  async function opening() {
    await until(() => document.querySelector("main"));
    await painted();
    // It is held back for a moment, so that a quick load does not flicker.
    const reveals = document.querySelector("main").getAnimations();
    await Promise.allSettled(reveals.map(({ finished }) => finished));
    return painted();
  }
  async function usable() {
    await until(() => document.querySelector(shows) && story().includes(says));
    if (answers) {
      await painted();
      const [before, field] = [story(), document.getElementById("command")];
      const answered = until(() => story() !== before);
      field.value = answers;
      field.form.requestSubmit();
      await answered;
    }
    return painted();
  }
  const offline = navigator.serviceWorker.ready.then(() => performance.now());
  window.moments = Promise.all([opening(), usable(), offline]);
}

async function firstVisit(browser, link) {
  const [site, line] = [await serve(), new Line()];
  site.deliver = (response, body) => line.deliver(response, body);
  const page = await browser.newPage({ viewport: { width: 390, height: 760 } });
  await page.addInitScript(watchVisit, link);
  // A new window loads pages of the browser's own, which would compete for the cores.
  await page.waitForTimeout(1500);
  const speedUp = await slowDown(browser);
  try {
    await page.goto(site.url + link.fragment, { waitUntil: "commit" });
    const moments = await page.waitForFunction(() => window.moments, null, {
      timeout: GIVE_UP_MILLIS,
    });
    const [opening, usable, offline] = await moments.jsonValue();
    await line.quiet(2000);
    return { opening, usable, offline, bytes: line.bytes, twice: site.sentTwice() };
  } finally {
    await speedUp();
    await page.close();
    site.stop();
  }
}

function summarise(name, link, visits) {
  const spread = (field, digits) => {
    const sorted = visits.map((visit) => visit[field] / 1000).sort((one, other) => one - other);
    return [sorted[sorted.length >> 1], sorted.at(-1)].map((n) => n.toFixed(digits)).join(", ");
  };
  const twice = [...new Set(visits.flatMap((visit) => visit.twice))];
  console.log(`${name} (${link.fragment || "the bare address"})
  the opening on screen: ${spread("opening", 2)} s (target ${OPENING_TARGET})
  ${link.answers ? "its first answer" : "its screen"}: ${spread("usable", 2)} s${link.target ? ` (target ${link.target})` : ""}
  ready for offline play: ${spread("offline", 2)} s
  sent until the line fell quiet: ${spread("bytes", 0)} KB
  sent twice: ${twice.join(", ") || "nothing"} (target nothing)`);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LINKS);
if (!(REPEATS >= 1) || !names.every((name) => Object.hasOwn(LINKS, name))) {
  console.error(`REPEATS must be 1 or more, and the links are: ${Object.keys(LINKS).join(" ")}`);
  process.exit(2);
}
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log(`First visits at 1.6 Mbps, 150 ms and 4× slower: median and worst of ${REPEATS}`);
for (const name of names) {
  const visits = [];
  while (visits.length < REPEATS) visits.push(await firstVisit(browser, LINKS[name]));
  summarise(name, LINKS[name], visits);
}
await browser.close();
