// One walk through every screen, which checks its layout and its accessibility.
import { COLOUR_RULES, expectAccessible } from "./axe.js";
import { CAVE, PHONE, WIN, expect, test } from "./fixtures.js";
import { layoutFaults } from "./layout-faults.js";

const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
const DESKTOP = { width: 1360, height: 860 };
/** The desktop at 200% zoom. */
const ZOOMED = { width: 680, height: 430 };

/** Each screen, and how to reach it from the one before. */
const SCREENS = {
  "the opening": (game) => game.deal(),
  "the empty record": (game) => game.tally.click(),
  "the menu": async (game) => {
    await game.button("Close").click();
    await game.button("Menu").click();
  },
  "the help": (game) => game.dialog.getByRole("button", { name: /^How to play/ }).click(),
  "the typed help": async (game) => {
    await game.button("Close").click();
    await game.type("help");
  },
  "the warnings": (game) => game.type("south", "east", "east", "mark C3 pit", "go to A2"),
  "the aiming buttons": (game) => game.button("Shoot").click(),
  "the marking buttons": async (game) => {
    await game.button("Cancel").click();
    await game.button("Notes").click();
    await game.room("C3").click();
  },
  "the question": (game) => game.type("quit"),
  "the gold": (game) => game.type("no", "go to C2", "north"),
  "a death": (game) => game.type("south", "south"),
  "a win": async (game) => {
    await game.deal();
    await game.type(...WIN);
  },
  "the record": (game) => game.tally.click(),
  "the settings": async (game) => {
    await game.button("Close").click();
    await game.choose("Settings");
  },
  "the reset question": (game) => game.button("Reset").click(),
  "the review": async (game) => {
    await game.open(`#cave=${CAVE}&moves=ss`);
    await game.figure("luck").waitFor();
  },
  "an agent": async (game) => {
    await game.button("Watch perfect play").click();
    await expect(game.status).toContainText("Next");
  },
  "the classroom agent": async (game) => {
    await game.select("Cave", "The book’s figure 7.2");
    await game.select("Agent", "classroom");
    await game.button("Step").click();
    await game.panel.getByRole("table").first().waitFor();
  },
  "the editor": async (game) => {
    await game.choose("World editor");
    await game.button("Download").waitFor();
  },
  "the logic lab": async (game) => {
    await game.choose("Logic lab");
    await expect(game.status).toContainText("86%");
  },
  "a wrong formula": (game) => game.ask("P2,2 & (P1,3 | Q)"),
  "a proof": async (game) => {
    await game.ask("P2,2 | P1,3");
    await game.button("Step through").click();
    await game.button("Next").click();
  },
  "two caves": async (game) => {
    await game.ask("P1,3");
    await game.panel.getByText("no proof either way").waitFor();
  },
  "a sentence in CNF": async (game) => {
    await game.button("Sentences").click();
    await game.button(/^R8 /).click();
  },
  "the models": async (game) => {
    await game.button("Models").click();
    await game.panel.getByText("Ruled out").waitFor();
  },
  "the working": async (game) => {
    await game.button("Working").click();
    await game.panel.getByText("Normalised").waitFor();
  },
  "the exports": (game) => game.button("Export").click(),
  "a told sentence that conflicts": async (game) => {
    await game.button("Sentences").click();
    await game.enter("Your sentence", "P1,1");
    await game.panel.getByText("contradicts").waitFor();
  },
  "the exercises": (game) => game.choose("Exercises"),
  "a question on the map": async (game) => {
    await game.page.goto(`${game.url}#exercises=1&seed=2027`);
    await game.button("Show the answer").click();
  },
  ...Object.fromEntries(
    ["a rule", "models", "CNF", "resolution", "probability"].map((topic, at) => [
      `a question on ${topic}`,
      (game) => game.button(`Question ${at + 2}, not solved`).click(),
    ]),
  ),
  "the workshop": async (game) => {
    await game.choose("Workshop");
    await game.button("Grade").click();
    await game.figure("your mean").waitFor({ timeout: 90_000 });
  },
  "an agent of one's own": async (game) => {
    await game.button("Watch").click();
    await game.button("Step").click();
  },
  "the classroom": (game) => game.choose("Classroom"),
  "the other caves": async (game) => {
    await game.pick("Close");
    await game.choose("Other caves");
    await game.dialog.getByText("Any size").click();
  },
  "the leaving question": async (game) => {
    await game.pick("Classic");
    await game.button("Climb out").click();
  },
  "the odds": async (game) => {
    await game.deal();
    await game.type("south", "east", "east", "odds", "why C3");
    await game.rooms(/%/).first().waitFor();
  },
  "a deep cave": async (game) => {
    await game.type("odds");
    await game.switchTo("Abyss");
    await expect(game.rooms(/./)).toHaveCount(144);
  },
  "Yob's cave": (game) => game.dealYob(),
  "an arrow's path": async (game) => {
    await game.button(/^Shoot/).click();
    for (const room of [7, 8, 9, 10, 11]) await game.room(`Room ${room}`).click();
  },
  "a chalk cave's hint": async (game) => {
    await game.open("#puzzle=354");
    for (let step = 0; step < 2; step++) await game.followHint();
    await game.type("hint", "hint", "hint");
  },
  "an explorer chosen": (game) =>
    game.page.getByRole("group", { name: "Explorers" }).getByRole("button").first().click(),
  "its marking buttons": async (game) => {
    for (const name of ["Cancel", "Notes"]) await game.button(name).click();
  },
  "a slip": (game) => game.type("shoot north"),
  "the archive": (game) => game.type("archive"),
  "a solved puzzle": async (game) => {
    await game.pick("Close");
    await game.type("puzzle 5");
    await game.page.getByText("Puzzle 5, Monday", { exact: true }).waitFor();
    await game.solveByHints();
  },
  "its proofs": (game) => game.button("Proofs").click(),
  "a lesson": async (game) => {
    await game.button("Descent").click();
    await expect(game.rooms(/./)).toHaveCount(9);
  },
  "a storage notice": async (game) => {
    await game.store({ "wumpus:history": "{" });
    await game.open();
  },
};

async function expectLaidOut(game, screen, size) {
  await game.page.setViewportSize(size);
  await game.settle();
  expect.soft(await game.page.evaluate(layoutFaults), `${screen}, ${size.width} wide`).toEqual([]);
}

/** A theme is only a class on the root, so it can be changed without leaving the screen. */
async function wear(game, isPaper) {
  const scheme = await game.page.evaluate((isPaper) => {
    document.documentElement.classList.toggle("paper", isPaper);
    return getComputedStyle(document.documentElement).colorScheme;
  }, isPaper);
  expect(scheme).toBe(isPaper ? "light" : "dark");
}

async function expectAccessibleInBothThemes(game, screen) {
  await game.page.setViewportSize(DESKTOP);
  await wear(game, false);
  await expectAccessible(game, `${screen}, in Lamplight`);
  await wear(game, true);
  await expectAccessible(game, `${screen}, in Paper`, COLOUR_RULES);
}

test("every screen passes axe, has 44 px targets, and never overlaps or scrolls sideways @firefox", async ({
  game,
  page,
  browserName,
}) => {
  test.setTimeout(600_000);
  // Each browser walks at one of the smallest sizes, so that every control is reached at both.
  const [walked, other] = browserName === "chromium" ? [UPRIGHT, SIDEWAYS] : [SIDEWAYS, UPRIGHT];
  await page.setViewportSize(walked);
  for (const [screen, reach] of Object.entries(SCREENS)) {
    await test.step(screen, async () => {
      await reach(game);
      // Axe would read the same markup and colours in Firefox.
      if (browserName === "chromium") await expectAccessibleInBothThemes(game, screen);
      for (const size of [ZOOMED, PHONE, other, walked]) await expectLaidOut(game, screen, size);
    });
  }
});
