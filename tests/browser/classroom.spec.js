// The textbook world, course files, the editor and agents to watch.
import { expect, test } from "./fixtures.js";

const BOOK_FIGURE = "w1df75ab4baff3a37029d753";
/** Five columns and three rows, with the gold just east of the start. */
const WORLD = "W...H\n.....\nYS...\n";

const WAYS_IN = {
  async opening(game, buffer) {
    await game.choose("Classroom");
    await game.dialog
      .getByLabel("Open a file")
      .setInputFiles({ name: "wump.txt", mimeType: "text/plain", buffer });
  },
  dropping: (game, buffer) => game.drop(buffer),
  pasting: (game, buffer) => game.paste(buffer.toString()),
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
    test(`is refused when wrong or too large, and else is practice, on ${way} it @firefox`, async ({
      game,
      page,
    }) => {
      for (const [text, cause] of [
        [WORLD.replace(".....", "..Q.."), /line 2.*Q/],
        [WORLD + "\n".repeat(64 * 1024), /64 KB/],
      ]) {
        const before = await game.stored();
        await bring(game, Buffer.from(text));
        await expect(page.getByText(cause)).toBeVisible();
        expect(await game.stored()).toEqual(before);
        await page.keyboard.press("Escape");
        await game.expectAt("B1");
      }
      await bring(game, Buffer.from(WORLD));
      await expectWorld(game);
      await game.switchTo("Classic");
      await game.expectAt("B1");
      await expect(game.tally).toHaveText("0 games");
    });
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

  test("shows it as a file, downloads that, and plays it", async ({ game }) => {
    await expect(game.panel.getByRole("textbox")).toHaveValue(DRAWN);
    expect(await game.download("Download")).toMatch(DRAWN);
    await game.button("Play").click();
    await expectDrawnWorld(game);
  });

  test("shares it as a link, which a friend can play and edit", async ({ game, openTab }) => {
    await game.button("Share").click();
    await expect(game.status).toContainText(`${game.url}#cave=`);
    const friend = await openTab((await game.status.innerText()).match(/#cave=\w+/)[0]);
    await expectDrawnWorld(friend);
    await friend.choose("World editor");
    await expect(friend.panel.getByRole("textbox")).toHaveValue(DRAWN);
  });

  test("keeps it through a reload, there or in the game", async ({ game, page }) => {
    await expect(page).toHaveURL(/gold=2\.1/);
    await game.reload();
    await expect(game.panel.getByRole("textbox")).toHaveValue(DRAWN);
    await game.button("Back to the game").click();
    await expect(page).toHaveURL(game.url);
    await game.reload();
    await game.choose("World editor");
    await expect(game.panel.getByRole("textbox")).toHaveValue(DRAWN);
  });

  test("takes a whole pasted file at once", async ({ game }) => {
    await game.panel.getByRole("textbox").selectText();
    await game.paste(WORLD, game.panel.getByRole("textbox"));
    await expect(game.notebook.getByRole("gridcell")).toHaveCount(15);
  });

  test("plays nothing after a typo, until that is undone", async ({ game }) => {
    await game.panel.getByRole("textbox").press("Q");
    await game.panel.getByRole("textbox").blur();
    await game.button("Play").click();
    await expect(game.status).toContainText(/line \d.*Mend the text/);
    await game.button("Undo").click();
    await game.button("Play").click();
    await expectDrawnWorld(game);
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

  test("plays, pauses, and plays to the end, which is not counted", async ({ game, page }) => {
    await expect(game.panel).toContainText("Step 0 of");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await game.select("Speed", "Fast");
    await game.button("Play").click();
    await page.clock.runFor(450);
    await game.button("Pause").click();
    await expect(game.panel).toContainText(/Step [1-3] of/);
    const paused = await game.panel.textContent();
    await page.clock.runFor(5000);
    await expect(game.panel).toHaveText(paused);
    await game.button("Play").click();
    // Each step's timer starts only once the last step is drawn.
    await expect
      .poll(() => page.clock.runFor(1000).then(() => game.status.textContent()), { intervals: [0] })
      .toMatch(/Score: \+9\d\d/);
    await expect(game.button("Step")).toBeDisabled();
    await game.button("Start").click();
    await expect(game.room("2,1")).toHaveAccessibleName(/unvisited/);
    expect(await game.finished()).toEqual([]);
    await expect(game.tally).toBeHidden();
  });

  test("shows the classroom agent's marks beside exact inference", async ({ game }) => {
    await game.select("Agent", "classroom");
    const grids = game.panel.getByRole("table");
    await expect(grids).toHaveText([/marks.*Y/s, /Exact.*Y/s]);
    await expect(grids.first().getByRole("rowheader")).toHaveText(["4", "3", "2", "1"]);
    await expect(grids.first()).not.toContainText(/[MB]/);
    // It goes north to a stench or east to a breeze, at random.
    await game.button("Step").click();
    await expect(grids.first().locator(".changed")).toHaveText([/[MB]/, /[MB]/]);
    await expect(grids.first().locator("[aria-current]")).toHaveText("Y");
    await expect(game.status).toContainText(/it writes [MB] in/);
  });

  test("is stepped by Right and a clicker, also from its list, and a reload keeps the step @firefox", async ({
    game,
    page,
  }) => {
    const list = page.getByRole("combobox", { name: /^Agent/ });
    await expect(game.panel).toContainText("Step 0 of");
    for (const key of ["ArrowRight", "PageDown", "PageDown", "PageUp"]) await list.press(key);
    await expect(page).toHaveURL(/watch=cautious.*step=2$/);
    await game.reload();
    await expect(game.panel).toContainText(/Step 2 of \d+ · score −\d/);
    await expect(list).toHaveValue("cautious");
  });

  test("fits a projector, and its captions grow with a large one", async ({ game, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await game.select("Agent", "classroom");
    await game.button("Step").click();
    await expect(game.panel).toContainText("Step 1 of");
    await expect(game.panel.getByRole("table")).toHaveCount(2);
    for (const part of await game.panel.locator("select, table, button, .note").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await page.setViewportSize({ width: 1920, height: 1080 });
    const sizes = await game.panel
      .locator("caption, th, .field span, .note")
      .evaluateAll((parts) => parts.map((part) => parseFloat(getComputedStyle(part).fontSize)));
    expect(sizes.length).toBeGreaterThan(0);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });
});
