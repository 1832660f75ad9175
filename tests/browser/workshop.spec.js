// The workshop, with its real editor and its real Python.
import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { DIST } from "./server.js";

const path = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const STARTER = await readFile(path("workshop/starter.py"), "utf8");
const MENDED = STARTER.replace(
  '"breeze" not in percepts',
  'not {"breeze", "stench"} & {*percepts}',
);
/** Starting Python can take this long on a busy machine. */
const SLOW = { timeout: 90_000 };

test.describe.configure({ timeout: 240_000 });

const editor = (game) => game.page.getByRole("textbox", { name: "Agent" });
const fault = (game) => game.card.getByRole("alert");

async function open(game) {
  await game.page.goto(`${game.url}#workshop`);
  await editor(game).waitFor();
}

const load = (game, code) =>
  game.page
    .getByLabel("Open", { exact: true })
    .setInputFiles({ name: "a.py", mimeType: "text/plain", buffer: Buffer.from(code) })
    .then(() => expect.poll(() => stored(game)).toBe(code));

const stored = async (game) => JSON.parse((await game.stored())["wumpus:workshop"] ?? "{}").code;

async function grade(game) {
  await game.button("Grade").click();
  await expect(game.button("Grade")).toBeEnabled(SLOW);
}

/** The terminal's games for the file `name`, in the columns that the page gives. */
async function inTerminal(name, code, flags) {
  const file = test.info().outputPath(name);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, code);
  const command = ["arena", "--games=1000", "--csv", "--timeout=60", ...flags];
  const cwd = test.info().outputPath();
  const csv = execFileSync(path("target/debug/wumpus"), command, { cwd, stdio: "pipe" });
  const columns = (row) => row.split(",").filter((_, at) => at === 1 || (at > 2 && at < 8));
  return `${String(csv).trim().split("\n").map(columns).join("\n")}\n`;
}

test("a changed line reaches a goal, with the terminal's games and a review @firefox", async ({
  game,
}) => {
  await open(game);
  await grade(game);
  await expect(game.figure("your mean")).toHaveText("9.0");
  await load(game, MENDED);
  await grade(game);
  await expect(game.page.locator(".goals [aria-current]")).toContainText("Use calm rooms");
  await expect(game.page.getByRole("img", { name: "2 attempts, from 9 to 520" })).toBeVisible();
  await expectAccessible(game, "a grade");

  const file = await game.download("Download");
  expect(await game.download("Download every game")).toBe(
    await inTerminal("agent.py", file, ["--agent-cmd", "python3 agent.py"]),
  );
  await game.button("Review the worst").first().click();
  await expect(game.status).toContainText("leaving too early");
  await game.button("Back to the workshop").click();
  await expect(editor(game)).toContainText("class Agent");
  await expect(game.figure("your mean")).toHaveText("520.0");
});

test("an agent that remembers, and a UCI agent, play the terminal's games", async ({ game }) => {
  const moody = `import sys
turns = 0
for line in sys.stdin:
    if '"turn"' in line:
        turns += 1
        action = "turn left" if turns > 120 else ["go north", "go east", "quit"][turns % 3]
        print('{"action": "%s"}' % action, flush=True)
`;
  await open(game);
  await load(game, moody);
  await game.select("Caves", "1,000 textbook caves");
  await game.page.getByLabel("Seed").fill("7");
  await game.page.getByLabel("Seed").blur();
  await grade(game);
  const games = await game.download("Download every game");
  const flags = ["--agent-cmd", "python3 agent.py", "--rules=textbook", "--seed=7"];
  expect(games).toContain("forfeit");
  expect(games).toBe(await inTerminal("agent.py", moody, flags));

  const student = "tests/data/class/uci-python/Wumpus_World_Python_Shell/src/MyAI.py";
  const myAi = await readFile(path(student), "utf8");
  await load(game, myAi);
  await grade(game);
  expect(await game.download("Download every game")).toBe(
    await inTerminal("class/a/MyAI.py", myAi, ["--submissions=class", "--course=uci", "--seed=7"]),
  );
});

test("watching shows each turn's printing, and a mark that is only a guess", async ({ game }) => {
  await open(game);
  await grade(game);
  await game.button("Watch it there").first().click();
  const printed = game.card.getByRole("group", { name: "Printed" });
  await expect(printed).toContainText(/At \(\d, \d\) I sense/);
  await expect(game.card).toContainText("could not have known");
  await expect(game.rooms(/safe/).first()).toBeVisible();
  await expectAccessible(game, "a watched game");
  await game.button("Step").click();
  await expect(game.card).toContainText("The end (eaten)");
});

test("errors name their line, and a flood or a loop is stopped", async ({ game, page }) => {
  await open(game);
  for (const [code, message, line] of [
    ["x = 1\ndef (:", "SyntaxError", 2],
    [STARTER.replace('return "take"', "return {}['<b>']"), "KeyError: '<b>'", 33],
    ["while True:\n    print('again')", "printed over 100,000 characters", 2],
    ["def g():\n    pass\ndef f():\n    g()\n    f()\nf()", "RecursionError", 5],
    [STARTER.replace('return "take"', "while True: self.neighbours(here)"), "never ends", 33],
  ]) {
    await load(game, code);
    await grade(game);
    await expect(fault(game)).toContainText(message);
    await game.button(`Line ${line}`).click();
    await expect(page.locator(".cm-activeLine")).toHaveText(code.split("\n")[line - 1]);
  }
  await expect(fault(game)).toContainText(/on turn \d+ of its game.*I sense \['glitter'/s);
  await expect(game.button("Watch that cave")).toBeVisible();
  await expectAccessible(game, "a fault");
  await load(game, "sum(iter(int, 1))");
  await grade(game);
  await expect(fault(game)).toContainText("would not say where");

  // It would leave the next run no way to read its messages.
  await load(game, "import json\njson.JSONDecoder.decode = None");
  await grade(game);
  await load(game, MENDED);
  await game.select("Caves", "Every classic cave");
  await game.button("Grade").click();
  await expect(game.card).toContainText("Playing 127512 games", SLOW);
  await game.button("Stop").click();
  await expect(fault(game)).toContainText("You stopped it");
  await game.select("Caves", "1,000 classic caves");
  await grade(game);
  await expect(game.figure("your mean")).toHaveText("520.0");
});

test("code has no network, no caches and no way to run JavaScript", async ({ game, site }) => {
  await open(game);
  // Each names its own line, so that the last one's fault cannot stand for it.
  for (const [at, code] of [
    "import js; js.fetch('leak')",
    "import js; js.caches.keys()",
    "from pyodide.code import run_js; run_js('fetch(\"leak\")')",
    "import pyodide_js; pyodide_js.runPython.constructor('return fetch')()('leak')",
  ].entries()) {
    await load(game, `${"\n".repeat(at)}${code}\n${STARTER}`);
    await grade(game);
    await expect(fault(game)).toContainText("Error");
    await expect(game.button(`Line ${at + 1}`)).toBeVisible();
  }
  expect(site.requests.filter((request) => request.includes("leak"))).toEqual([]);
});

test("the worker itself has given up the network and the caches @firefox", async ({
  game,
  page,
  site,
}) => {
  // With no eval left in it, the worker can only be asked by adding to its script.
  site.root = test.info().outputPath("site");
  await cp(DIST, site.root, { recursive: true });
  const kinds = "typeof fetch, typeof XMLHttpRequest, typeof caches, typeof indexedDB, typeof eval";
  await appendFile(`${site.root}/on-demand/workshop/worker.js`, `postMessage([${kinds}]);`);
  await game.page.goto(`${game.url}icons/icon.svg`);
  const left = await page.evaluate(() => {
    const worker = new Worker("../on-demand/workshop/worker.js", { type: "module" });
    return new Promise(
      (resolve) => (worker.onmessage = ({ data }) => Array.isArray(data) && resolve(data)),
    );
  });
  expect(left).toEqual(Array(5).fill("undefined"));
});

test("typing is kept by a reload and an export, and the keyboard can leave @firefox", async ({
  game,
  page,
}) => {
  await open(game);
  await editor(game).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("if mine:\npass");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Open", { exact: true })).toBeFocused();
  await page.reload();
  await expect(editor(game)).toHaveText("if mine:    pass");
  await game.button("Starter").click();
  await page.reload();
  await editor(game).evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["dropped = 1"], "agent.py"));
    const asARealDrop = { dataTransfer, bubbles: true, cancelable: true, composed: true };
    element.dispatchEvent(new DragEvent("drop", asARealDrop));
  });
  await expect(editor(game)).toHaveText("dropped = 1");
  await page.getByLabel("Earlier versions").selectOption("2 lines: if mine:");
  await expect.poll(() => stored(game)).toBe("if mine:\n    pass");
  await game.choose("Settings");
  expect(await game.download(/^Export/)).toContain("if mine:");
});

test.describe(() => {
  // Firefox reports a script that is withheld as an error of the page, in several ways.
  test.use({ crashes: true });

  test("a copy of the game without the workshop says so", async ({ game, page, site }) => {
    site.missing = /workshop\//;
    await page.goto(`${game.url}#workshop`);
    await expect(fault(game)).toContainText("could not be fetched");
    site.missing = undefined;
    await game.button("Try again").click();
    await editor(game).waitFor();
  });
});
