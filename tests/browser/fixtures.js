// What every test shares: a server, a known cave, a way to play, and checks that always apply.
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { installEventClock } from "./event-clock.js";
import { PROOF_ENDINGS } from "./proofs.js";
import { DIST, serve } from "./server.js";

export { expect };

/**
 *      A B C D E
 *    1 Y . S . .    Y you, at the exit
 *    2 . . . . .    S the gold
 *    3 W . H . .    W the wumpus
 *    4 . . . H .    H a pit
 *    5 . . . . .
 */
export const CAVE = "w1b14514c4d2b4b623b201b398c9";
export const WIN = ["east", "east", "take gold", "go home", "climb"];
export const LEAVE = ["climb", "yes"];
export const BE_EATEN = ["south", "south"];
export const PLAY_KEY = "wumpus:play:classic-5x5-2";
/** Yob's cave. You start in room 17, whose tunnels lead to 7, 16 and 18. */
export const YOB_CAVE = "w1d80d7c9161a0ec034dbc4fe97957c49cadeb9e";
export const PHONE = { width: 390, height: 760 };

/** One tab of the game, as a player sees it. */
class Game {
  #deals = 0;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.input = page.getByRole("textbox", { name: "Command", exact: true });
    this.log = page.getByRole("log");
    this.entries = this.log.locator("> *");
    this.reply = this.entries.last();
    this.notebook = page.getByRole("grid", { name: "Notebook" });
    this.tally = page.getByRole("banner").getByRole("button", { name: /\d games?/ });
    this.notices = page.getByRole("complementary", { name: "Storage" });
    this.card = page.getByRole("region", { name: "Result" });
    this.dialog = page.getByRole("dialog");
    this.panel = page.getByRole("region", {
      name: /^(Review|Watch an agent|World editor|Logic lab)$/,
    });
    this.status = this.panel.getByRole("status");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  room(name) {
    return this.notebook.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });
  }

  /** The rooms whose names say `words`. */
  rooms(words) {
    return this.notebook.getByRole("gridcell", { name: words });
  }

  /** The large number over `name`, in the record or the review. */
  figure(name) {
    return this.page.locator(".figures p", { hasText: name }).locator("strong");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("[role=grid]").first().waitFor({ state: "attached" });
    await this.answered();
  }

  /** Makes the taps and keys of `slip` follow each other as fast as a double tap's. */
  async hastily(slip) {
    await this.page.evaluate(() => {
      // The first of them is no slip.
      window.eventTime += 1000;
      window.millisAPress = 100;
    });
    await slip();
    await this.page.evaluate(() => (window.millisAPress = 1000));
  }

  /** Waits until no command is waiting for the worker. */
  answered() {
    return this.page.locator("[placeholder='thinking…']").waitFor({ state: "detached" });
  }

  keptOffline() {
    return expect
      .poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe("activated");
  }

  /** Waits until Python has started, and the service worker has every file of the workshop. */
  async workshopKeptOffline() {
    const built = await readdir(join(DIST, "on-demand/workshop"), {
      recursive: true,
      withFileTypes: true,
    });
    const countKept = async () => {
      const name = (await caches.keys()).find((name) => name.includes("on-demand"));
      return name && (await (await caches.open(name)).keys()).length;
    };
    await expect
      .poll(() => this.page.evaluate(countKept), { timeout: 90_000 })
      .toBe(built.filter((entry) => entry.isFile()).length);
    await this.page.locator(".waiting").waitFor({ state: "detached", timeout: 90_000 });
  }

  /** Writes to localStorage from a page where the game is not running. */
  async store(values) {
    await this.page.goto(`${this.url}icons/icon.svg`);
    await this.page.evaluate(
      (values) =>
        Object.entries(values).forEach(([key, value]) => localStorage.setItem(key, value)),
      values,
    );
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Every finished game in storage, oldest first. */
  async finished() {
    const games = Object.entries(await this.stored()).filter(([key]) =>
      key.startsWith("wumpus:game:"),
    );
    return games.map(([, text]) => JSON.parse(text)).sort((a, b) => a.at - b.at);
  }

  /** Fills storage to the last character, under the key `filler`. */
  fillStorage() {
    return this.page.evaluate(() => {
      let filler = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {
          // Too much: try half.
        }
      }
    });
  }

  /** Stores finished classic games, oldest first: wins, but for the fields given. */
  storeFinished(...games) {
    const won = { v: 1, record: "classic-5x5-2", outcome: "escaped", won: true, score: 1000 };
    const entry = (game, at) => [
      `wumpus:game:old${at}`,
      JSON.stringify({ ...won, id: `old${at}`, at, aided: false, ...game }),
    ];
    return this.store(Object.fromEntries(games.map(entry)));
  }

  /** Saves a new game that counts under `key`: by default the classic game, in CAVE. */
  storeDeal(cave = CAVE, key = PLAY_KEY) {
    const saved = {
      v: 1,
      id: `dealt${++this.#deals}`,
      replay: { cave, moves: "" },
      notes: [],
      aided: false,
    };
    return this.store({ [key]: JSON.stringify(saved) });
  }

  async deal(cave, key) {
    await this.storeDeal(cave, key);
    await this.open();
  }

  async dealYob(cave = YOB_CAVE) {
    await this.deal(cave, "wumpus:play:yob");
    await this.switchTo("Yob");
  }

  async type(...lines) {
    for (const line of lines) {
      await this.input.fill(line);
      await this.input.press("Enter");
      await this.answered();
    }
  }

  /** Makes the move that the third hint gives in a chalk cave, and tells whether there was one. */
  async followHint() {
    await this.page.locator(".chalk-cave").waitFor();
    await this.type("hint", "hint", "hint");
    const proof = await this.reply.textContent();
    for (const [ending, move] of PROOF_ENDINGS) {
      if (!ending.test(proof)) continue;
      await this.type(proof.replace(ending, move));
      return true;
    }
    return false;
  }

  async solveByHints() {
    while (!(await this.rooms(/dead wumpus/).count())) expect(await this.followHint()).toBe(true);
  }

  /** The browser's Back. */
  back() {
    return this.page.evaluate(() => history.back());
  }

  /** From the room with the gold. */
  async finishByButtons() {
    for (const name of ["Take gold", "Go home and climb out"]) await this.button(name).click();
  }

  /** Opens the menu and takes the entry whose name starts with `entry`. */
  async choose(entry) {
    await this.button("Menu").click();
    if (/^(Exercises|Workshop|World editor|Logic lab|Watch an agent|This position)/.test(entry))
      await this.pick("Classroom");
    await this.pick(entry);
  }

  /** Presses the open dialog's button whose name starts with `entry`. */
  async pick(entry) {
    await this.dialog.getByRole("button", { name: new RegExp(`^${entry}`) }).click();
    await this.answered();
  }

  async switchTo(cave) {
    await this.choose("Other caves");
    await this.pick(cave);
  }

  /** Types into the panel's field whose name starts with `name`, and enters that. */
  async enter(name, text) {
    const field = this.panel.getByRole("textbox", { name: new RegExp(`^${name}`) });
    await field.fill(text);
    await field.press("Enter");
  }

  ask(formula) {
    return this.enter("Formula", formula);
  }

  /** Drops a file of these bytes on the map. */
  async drop(buffer) {
    await this.notebook.evaluate(
      (target, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "wump.txt"));
        target.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [...buffer],
    );
  }

  async paste(text, into = this.input) {
    await into.evaluate((target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      // Firefox hides the data of a ClipboardEvent that a script made.
      target.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }),
      );
    }, text);
  }

  /** Presses a button, and returns the text of the file that it downloads. */
  async download(button) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return readFile(await download.path(), "utf8");
  }

  async setNumber(name, value) {
    const field = this.page.getByRole("spinbutton", { name });
    // Firefox's driver cannot replace the text of a number field.
    await field.evaluate((input, value) => (input.value = value), String(value));
    await field.dispatchEvent("change");
  }

  select(name, label) {
    return this.page
      .getByRole("combobox", { name: new RegExp(`^${name}`) })
      .selectOption({ label });
  }

  async expectAt(room) {
    await expect(this.room(room)).toHaveAccessibleName(/you are here/);
  }

  /** Waits until fonts and animations no longer change how the page looks. */
  settle() {
    return this.page.evaluate(async () => {
      await document.fonts.ready;
      const passing = document
        .getAnimations()
        .filter((animation) => animation.effect.getTiming().iterations < Infinity);
      await Promise.allSettled(passing.map((animation) => animation.finished));
    });
  }
}

export const test = base.extend({
  /** Set by tests that break the page on purpose, where a page error is no fault. */
  crashes: [false, { option: true }],

  /** Set by tests of offline play. The others are spared the service worker's download. */
  installs: [false, { option: true }],

  site: async ({ installs }, use) => {
    const site = await serve();
    site.hasServiceWorker = installs;
    await use(site);
    site.stop();
  },

  /** Fails the test on a page error, a CSP violation, a deprecation or a request to another origin, in any tab. */
  context: async ({ context, site, crashes }, use) => {
    const faults = [];
    await context.addInitScript(installEventClock);
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
      ),
    );
    const alarming = /^CSP violation|using deprecated/;
    context.on(
      "console",
      (message) => alarming.test(message.text()) && faults.push(message.text()),
    );
    // Firefox calls it an error when a reload cuts short the loading of a worker, or a test withholds it.
    // Through the service worker, what was cut short has no address.
    const isHarmless = (error) =>
      crashes ||
      error.name === "NS_BINDING_ABORTED" ||
      String(error).includes("Failed to load ‘’") ||
      (site.missing && String(error).includes("Loading Worker"));
    context.on(
      "weberror",
      (error) => isHarmless(error.error()) || faults.push(`Page error: ${error.error()}`),
    );
    context.on("request", (request) => {
      const { origin } = new URL(request.url());
      if (origin !== "null" && origin !== new URL(site.url).origin)
        faults.push(`Request to ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  game: ({ page, site }, use) => use(new Game(page, site.url)),

  /** Opens the game in another tab of the same browser. */
  openTab: ({ context, site }, use) =>
    use(async (fragment) => {
      const tab = new Game(await context.newPage(), site.url);
      await tab.open(fragment);
      return tab;
    }),
});
