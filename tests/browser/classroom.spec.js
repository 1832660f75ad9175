// The textbook world, course files, the editor, the analysis board and agents to watch.
import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";

const BOOK_FIGURE = "w1df75ab4baff3a37029d753";
/** Five columns and three rows, with the gold just east of the start. */
const WORLD = "W...H\n.....\nYS...\n";

const WAYS_IN = {
  async opening(game, buffer) {
    await game.choose("Other caves");
    await game.dialog
      .getByLabel("Open a file")
      .setInputFiles({ name: "wump.txt", mimeType: "text/plain", buffer });
  },
  async dropping(game, buffer) {
    await game.extrasLoaded();
    await game.notebook.evaluate(
      (target, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "wump.txt"));
        target.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [...buffer],
    );
  },
  async pasting(game, buffer) {
    await game.extrasLoaded();
    await game.input.evaluate((target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      // Firefox hides the data of a ClipboardEvent that a script made.
      target.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }),
      );
    }, buffer.toString());
  },
};

async function expectWorld(game) {
  await expect(game.reply).toContainText("Practice");
  await expect(game.notebook.getByRole("gridcell")).toHaveCount(15);
  await game.type("east", "grab", "west", "climb");
  await expect(game.reply).toContainText("+994");
}

test("the textbook game charges for every action, and keeps its own game and record", async ({
  game,
}) => {
  await game.deal();
  await game.type("east");
  await game.deal(BOOK_FIGURE, "wumpus:play:textbook-4x4");
  await game.switchTo("Textbook");
  await game.type("south");
  await expect(game.reply).toContainText(/bump/i);
  await game.expectAt("1,1");
  await game.type("north", "shoot north", "look", "score");
  await expect(game.reply).toContainText("−16");
  await game.switchTo("Classic");
  await game.expectAt("B1");
  await game.switchTo("Textbook");
  await game.expectAt("1,2");
  await game.type("north", "east", "grab", "go home", "climb");
  await expect(game.tally).toContainText("average 973 · 1 game");
  await game.switchTo("Classic");
  await expect(game.tally).toHaveText("0 games");
});

test.describe("a world", () => {
  test.beforeEach(async ({ game }) => {
    await game.deal();
    await game.type("east");
  });

  for (const [way, bring] of Object.entries(WAYS_IN)) {
    test(`is played as practice after ${way} it`, async ({ game }) => {
      await bring(game, Buffer.from(WORLD));
      await expectWorld(game);
      await game.switchTo("Classic");
      await game.expectAt("B1");
      await expect(game.tally).toHaveText("0 games");
    });

    for (const [fault, text, cause] of [
      ["wrong", WORLD.replace(".....", "..Q.."), /line 2.*Q/],
      ["over 64 KB", WORLD + "\n".repeat(64 * 1024), /64 KB/],
    ]) {
      test(`that is ${fault} is refused on ${way} it, and the game is untouched`, async ({
        game,
        page,
      }) => {
        const before = await game.stored();
        await bring(game, Buffer.from(text));
        await expect(page.getByText(cause)).toBeVisible();
        expect(await game.stored()).toEqual(before);
        await page.keyboard.press("Escape");
        await game.expectAt("B1");
      });
    }
  }

  const notepad = Buffer.from(`\uFEFF${WORLD.toLowerCase().replaceAll("\n", "\r\n")}`, "utf16le");
  for (const [order, way, buffer] of [
    ["little", "opening", notepad],
    ["big", "dropping", Buffer.from(notepad).swap16()],
  ]) {
    test(`in ${order}-endian UTF-16 reads like a clean one`, async ({ game }) => {
      await WAYS_IN[way](game, buffer);
      await expectWorld(game);
    });
  }
});

test.describe("the editor, with the gold moved to 2,1 and the pit from 3,1 to 4,2", () => {
  const DRAWN = /\.\.\.[HP]\nW\.[HP]\.\n\.\.\.[HP]\n[YA][SG]\.\./;

  async function expectDrawnWorld(game) {
    await expect(game.reply).toContainText("Practice");
    await game.type("east", "grab", "west", "climb");
    await expect(game.reply).toContainText("+994");
    await expect(game.room("4,2")).toHaveAccessibleName(/pit/);
    await expect(game.room("3,1")).not.toHaveAccessibleName(/pit/);
  }

  test.beforeEach(async ({ game }) => {
    await game.open();
    await game.choose("World editor");
    await game.room("3,1").click();
    await game.room("4,2").click();
    await game.button("Gold").click();
    await game.room("2,1").click();
  });

  test("plays it", async ({ game }) => {
    await game.button("Play").click();
    await expectDrawnWorld(game);
  });

  test("shows and downloads it as a file", async ({ game, page }) => {
    await expect(game.panel.getByRole("textbox")).toHaveValue(DRAWN);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      game.button("Download").click(),
    ]);
    expect(await readFile(await download.path(), "utf8")).toMatch(DRAWN);
  });

  test("shares it as a link", async ({ game }) => {
    await game.button("Share").click();
    await expect(game.status).toContainText(`${game.url}#cave=`);
    await game.open((await game.status.innerText()).match(/#cave=\w+/)[0]);
    await expectDrawnWorld(game);
  });
});

test.describe("the analysis board", () => {
  test.beforeEach(async ({ game }) => {
    await game.open();
    await game.choose("Analysis board");
  });

  test("gives the book's figures, and follows the pit chance", async ({ game }) => {
    await expect(game.room("2,2")).toHaveAccessibleName(/pit 86%/);
    await expect(game.status).toContainText(/2,2.*86%/);
    await game.room("1,3").click();
    await expect(game.room("1,3")).toHaveAccessibleName(/pit 31%/);
    await expect(game.status).toContainText(/1,3.*31%/);
    await game.setNumber("Pit chance", 50);
    await expect(game.room("2,2")).toHaveAccessibleName(/pit 80%/);
  });

  test("names the rooms that conflict", async ({ game }) => {
    for (const room of ["2,2", "1,3"]) {
      await game.room(room).click();
      await game.button(/nothing$/).click();
    }
    for (const words of ["conflict", "1,2", "1,3", "2,2"])
      await expect(game.status).toContainText(words);
    await expect(game.status).not.toContainText("2,1");
    await expect(game.room("1,2")).toHaveAccessibleName(/ringed in red/);
    await expect(game.rooms(/%/)).toHaveCount(0);
  });
});

test.describe("an agent in the book's figure", () => {
  test.beforeEach(async ({ game }) => {
    await game.open();
    await game.choose("Watch an agent");
    await game.select("Cave", "The book’s figure 7.2");
    await game.select("Agent", "cautious");
  });

  test("is stepped and rewound, with the true cave on request", async ({ game }) => {
    await expect(game.status).toContainText(/east.*safe/);
    const first = await game.status.textContent();
    await game.button("Step").click();
    await game.expectAt("2,1");
    await game.button("Back").click();
    await game.expectAt("1,1");
    await expect(game.status).toHaveText(first);
    await expect(game.room("1,3")).not.toHaveAccessibleName(/wumpus/);
    await game.button("True cave").click();
    await expect(game.room("1,3")).toHaveAccessibleName(/wumpus/);
  });

  test("plays to the end, which is not counted", async ({ game }) => {
    await game.button("Play").click();
    await game.button("Pause").click();
    await game.select("Speed", "Fast");
    await game.button("Play").click();
    await expect(game.status).toContainText(/Score: \+9\d\d/);
    await expect(game.button("Step")).toBeDisabled();
    await game.button("Start").click();
    await expect(game.room("2,1")).toHaveAccessibleName(/unvisited/);
    await expect(game.tally).toHaveText("0 games");
  });

  test("shows the classroom agent's marks beside exact inference", async ({ game }) => {
    await game.select("Agent", "classroom");
    const grids = game.panel.getByRole("figure");
    await expect(grids).toHaveText([/marks.*Y/s, /Exact.*Y/s]);
    const marks = grids.first().locator("pre");
    await expect(marks).not.toContainText(/[MB]/);
    // It goes north to a stench or east to a breeze, at random.
    await game.button("Step").click();
    await expect(marks).toContainText(/[MB]/);
  });
});
