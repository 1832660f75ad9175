// A seeded monkey in two tabs. MONKEY_ACTIONS and MONKEY_SEED change how long it plays, and how.
import { PHONE, PLAY_KEY, expect, test } from "./fixtures.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const BATCH = 200;
const CAVES = [
  "Classic",
  "Yob",
  "Textbook",
  "Grotto",
  "Classic",
  "Daily",
  "Warren",
  "Yob",
  "Abyss",
];
const LINES = [
  ...Array(4).fill(["north", "east", "south", "west", "go to NUMBER", "new", "yes"]).flat(),
  "forward",
  "turn left",
  "back",
  "shoot",
  "shoot north",
  "shoot NUMBER NUMBER",
  "NUMBER",
  "take gold",
  "drop gold",
  "go home",
  "climb",
  "go to ROOM",
  "enter ROOM",
  "next",
  "classic",
  "explore",
  "mark ROOM pit",
  "why ROOM",
  "check my notes",
  "hint",
  "odds",
  "map",
  "look",
  "score",
  "help",
  "again",
  "undo",
  "retry",
  "review",
  "share",
  "quit",
  "no",
  "daily",
  "no guess",
  "by hand",
  "automatic",
  "east, take it, go home and climb",
  "",
  "nroth",
  "go to Z99",
  "why 0,0",
  "shoot 99999999999999999999",
  "<b>é🦇</b>",
  "east ".repeat(300),
];

/** Runs in the page before the game does: seeded dice for the monkey, and for the game's own deals. */
function loadDice(seed) {
  window.dice = (state) => (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
  if (!location.protocol.startsWith("http")) return;
  const loads = Number(localStorage.getItem("monkey:loads")) + 1;
  localStorage.setItem("monkey:loads", loads);
  const roll = window.dice(seed * 1000 + loads);
  crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => roll(256))) ?? bytes;
}

/** Runs in the page. Takes `count` actions, and returns the first fault with what led to it. */
async function rampage({ seed, count, lines }) {
  const roll = window.dice(seed);
  const any = (items) => items[roll(items.length)];
  const { port1, port2 } = new MessageChannel();
  const rendered = () =>
    new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));
  const trail = [];
  window.slips = 0;
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  let [heard, mishap] = [null, null];
  document.onclick = (event) => (heard = event.target);

  /** A mouse's click, or with `after` one that follows so many milliseconds later. */
  function click(target, { x, y }, after) {
    // These clicks bear times of their own, all before any real one.
    window.clock = (window.clock ?? -1e9) + (after ?? 1000);
    const details = { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1 };
    heard = null;
    for (const event of [
      new PointerEvent("pointerdown", { ...details, pointerType: "mouse" }),
      new MouseEvent("mousedown", details),
      new MouseEvent("click", details),
    ])
      target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: window.clock }));
  }

  let lastClick = null;
  function press(target) {
    const box = target.getBoundingClientRect();
    const place = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    lastClick = { place, name: nameOf(target) };
    const isInGame = target.closest("#game main, .chalk-cave") !== null;
    click(target, place);
    const line = document.getElementById("command");
    if (isInGame && line && document.activeElement !== line)
      mishap = `After a click on “${lastClick.name}”, typing would not reach the command line.`;
  }

  /** Clicks again where the last click was, and says so if something new there has acted. */
  function slip() {
    const { place, name } = lastClick;
    const control = document.elementFromPoint(place.x, place.y)?.closest("button, [role=gridcell]");
    if (!control || nameOf(control) === name) return null;
    window.slips++;
    click(control, place, 60 + roll(300));
    return heard && `“${nameOf(control)}” acted on the second half of a tap on “${name}”.`;
  }

  function act() {
    const scope = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const [input, rooms] = [
      scope.querySelector("#command"),
      scope.querySelectorAll("[role=gridcell]"),
    ];
    const name = (room) => room.getAttribute("aria-label").split(", ")[0];
    const chance = roll(100);
    if (input && chance < 60) {
      const line = any(lines)
        .replace("ROOM", () => name(any(rooms)))
        .replaceAll("NUMBER", () => 1 + roll(20));
      input.value = line;
      input.form.requestSubmit();
      return `type ${line}`;
    }
    if (rooms.length > 0 && chance >= 80) {
      const near = scope.querySelectorAll("[aria-label*='next door']");
      const room = any(near.length > 0 && roll(3) > 0 ? near : rooms);
      if (roll(8) > 0) press(room);
      else room.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
      return `tap ${name(room)}`;
    }
    const allowed = (control) =>
      control.checkVisibility() && !/^(Reset|Export|Download)$/.test(control.textContent);
    const control = any([...scope.querySelectorAll("button:enabled, select")].filter(allowed));
    if (control.matches("button")) {
      press(control);
      return `press ${control.textContent || control.getAttribute("aria-label")}`;
    }
    const option = any(control.options);
    option.selected = true;
    control.dispatchEvent(new Event("change", { bubbles: true }));
    return `choose ${option.text}`;
  }

  function fault() {
    if (mishap) return mishap;
    if (!document.getElementById("failure").hidden)
      return document.getElementById("cause").textContent;
    const mode = sessionStorage.getItem("wumpus:mode");
    if (
      mode === "practice" ||
      !document.getElementById("command")?.placeholder.includes("new cave")
    )
      return null;
    const { id, replay } = JSON.parse(localStorage.getItem(`wumpus:play:${mode}`));
    // The page may not have drawn the next game yet.
    return replay.moves === "" || localStorage.getItem(`wumpus:game:${id}`)
      ? null
      : `Game ${id} has ended and is not on record.`;
  }

  while (trail.length < count) {
    lastClick = null;
    trail.push(act());
    await rendered();
    if (lastClick && roll(2) === 0) mishap ??= slip();
    // After a slow render Yew yields. Only then does it close an emptied dialog and note the tab's mode.
    for (
      let turns = 0;
      turns < 100 && (document.querySelector("dialog[open]:empty") || fault());
      turns++
    )
      await new Promise((resolve) => setTimeout(resolve));
    if (fault())
      return {
        fault: fault(),
        after: trail
          .slice(-15)
          .map((action) => action.slice(0, 40))
          .join(" | "),
      };
  }
  return null;
}

/** How the header differs from the stored record that it stands for. */
async function headerFault(tab) {
  // A chalk cave has no record there.
  if (/#(puzzle|descent|lesson|chalk)/.test(tab.page.url())) return null;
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

test.use({ reducedMotion: "reduce", viewport: PHONE });

test("a monkey causes no panic, no slip acts, and no game is lost, changed or doubled", async ({
  game,
  context,
  openTab,
  browserName,
}) => {
  const actions = Number(process.env.MONKEY_ACTIONS ?? (browserName === "firefox" ? 1000 : 10_000));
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

  for (let batch = 0; batch * BATCH < actions; batch++) {
    const [tab, other] = batch % 2 ? tabs.toReversed() : tabs;
    await tab.page.bringToFront();
    if (batch % 3 !== 1) {
      if (batch % 3 === 2) await tab.reload();
      if (/[#/](menu|rules|caves|record|settings|archive)$/.test(tab.page.url()))
        await tab.button("Close").click();
      await tab.switchTo(CAVES[Math.floor((batch * 2) / 3) % CAVES.length]);
      if (await tab.dialog.isVisible()) await tab.pick("Go down");
    }
    const count = Math.min(BATCH, actions - batch * BATCH);
    expect(
      await tab.page.evaluate(rampage, {
        seed: SEED * 100_003 + batch * 7919,
        count,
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
  expect(games.length, "games finished").toBeGreaterThan(actions / 200);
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
