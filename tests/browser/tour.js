// A walk through every screen.
import { CAVE, WIN, expect, test } from "./fixtures.js";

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
  "the editor": (game) => game.choose("World editor"),
  "the logic lab": (game) => game.choose("Logic lab"),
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
  "the workshop": async (game) => {
    await game.choose("Workshop");
    await game.button("Grade").click();
    await game.figure("your mean").waitFor({ timeout: 90_000 });
  },
  "an agent of one's own": async (game) => {
    await game.button("Watch").click();
    await game.button("Step").click();
  },
  "the other caves": (game) => game.choose("Other caves"),
  "the leaving question": async (game) => {
    await game.pick("Classic");
    await game.button("Climb out").click();
  },
  "the odds": async (game) => {
    await game.deal();
    await game.type("south", "east", "east", "odds", "why C3");
  },
  "a deep cave": async (game) => {
    await game.type("odds");
    await game.switchTo("Abyss");
    await game.pick("Go down");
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
  "its marking buttons": (game) => game.button("Notes").click(),
  "a slip": (game) => game.type("shoot north"),
  "the archive": (game) => game.type("archive"),
  "a solved puzzle": async (game) => {
    await game.pick("Close");
    await game.type("puzzle 5");
    await game.page.getByText("Puzzle 5, Monday", { exact: true }).waitFor();
    await game.solveByHints();
  },
  "its proofs": (game) => game.button("Proofs").click(),
  "a lesson": (game) => game.button("Descent").click(),
  "a storage notice": async (game) => {
    await game.store({ "wumpus:history": "{" });
    await game.open();
  },
};

/** Calls `check(game, name)` on every screen. */
export async function tour(game, check) {
  for (const [name, reach] of Object.entries(SCREENS)) {
    await test.step(name, async () => {
      await reach(game);
      await game.extrasLoaded();
      await check(game, name);
    });
  }
}
