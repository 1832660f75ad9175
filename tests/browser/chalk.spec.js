// Chalk caves, where they need a browser. Their rules, records and words are tested natively.
import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./fixtures.js";

const CAVES = readFileSync(new URL("../data/chalk-caves.tsv", import.meta.url), "utf8");
const pinned = (order) => CAVES.match(new RegExp(`^${order}\t(.*)`, "m"))[1];
const clue = (page, words) =>
  page.getByRole("list", { name: "Clues" }).getByRole("button", { name: words });

async function openInDecember(game, day) {
  // First, since the false clock cannot cancel a timer that the real one has started.
  await game.page.clock.setFixedTime(
    await game.page.evaluate((day) => new Date(2026, 11, day, 12).getTime(), day),
  );
  await game.open();
}

test("a lesson is played by tapping: an outline, a slip, marks and the shot", async ({
  game,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await game.open("#lesson=4");
  await clue(page, /Row 1/).click();
  await expect(game.rooms(/in clue 1/)).toHaveCount(4);
  await game.room("A3").click();
  await expect(game.rooms(/imagined pit/)).toHaveCount(5);
  await expect(game.room("A3")).toHaveAccessibleName(/imagined pit, where it goes wrong/);
  await expect(game.reply.getByText("You can’t yet tell")).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByText("1 slip")).toBeVisible();
  await game.button("Think again").click();
  for (const room of ["D1", "D2", "D3"]) await game.room(room).click({ button: "right" });
  await expect(clue(page, /Column D.*Spent/)).toBeVisible();
  await game.room("C1").click();
  await game.solveByHints();
  await game.button("Next lesson").click();
  await expect(page).toHaveURL(/#lesson=5$/);
});

for (const [how, plank] of Object.entries({
  "its button": async (game) => {
    await game.button("Plank").click();
    await game.room("C2").click();
  },
  "a long touch": (game) =>
    game.room("C2").dispatchEvent("pointerdown", { pointerType: "touch", isPrimary: true }),
  "a right-click": (game) => game.room("C2").click({ button: "right" }),
  "Shift and Enter": (game) => game.room("C2").press("Shift+Enter"),
})) {
  test(`a plank is laid by ${how}`, async ({ game, page }) => {
    await game.open("#lesson=2");
    await plank(game);
    await game.expectAt("C2");
    await expect(game.room("C2")).toHaveAccessibleName(/plank/);
    await expect(page.getByText("1 slip")).toBeHidden();
  });
}

test("the liar's lesson is taken from a puzzle, and leads back to it", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  await game.open("#puzzle=354");
  await game.button("Learn the liar law").click();
  await expect(game.rooms(/./)).toHaveCount(12);
  await page.getByRole("group", { name: "Explorers" }).getByText("Kipper").click();
  await game.button(/^Accuse/).click();
  await expect(clue(page, /Row 1 has no pits/)).toBeVisible();
  await game.solveByHints();
  await game.button("On to the real cave").click();
  await expect(page).toHaveURL(/#puzzle=354$/);
  await expect(game.rooms(/./)).toHaveCount(36);
});

for (const size of [
  { width: 375, height: 553 },
  { width: 390, height: 664 },
]) {
  test(`a Sunday's whole cave and its card are in sight at ${size.width}×${size.height}`, async ({
    game,
    page,
  }) => {
    const expectUnscrolled = async (part) => {
      const hidden = (box) => [
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      ];
      expect(Math.max(...(await part.evaluate(hidden))), `${part}`).toBeLessThanOrEqual(1);
    };
    await page.setViewportSize(size);
    await game.open("#puzzle=354");
    await game.followHint();
    for (const part of [".map", ".rail"]) await expectUnscrolled(page.locator(part));
    await game.solveByHints();
    await game.button("Share").click();
    await expectUnscrolled(game.card);
    await game.button("Menu").click();
    await expectUnscrolled(game.dialog);
  });
}

test("the keyboard walks and marks, and a click leaves typing in its place @firefox", async ({
  game,
  page,
}) => {
  await game.open("#lesson=4");
  await game.button("Notes").click();
  await game.room("D1").focus();
  for (const key of ["p", "Escape", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(game.room("D1")).toHaveAccessibleName(/marked pit/);
  await game.expectAt("C1");
  await clue(page, /Column D/).click();
  await page.keyboard.type("plank d1\n");
  await game.expectAt("D1");
});

test("today's puzzle is the pinned cave, and its result, proofs and archive survive Back and reload", async ({
  game,
  page,
}) => {
  await openInDecember(game, 21);
  await game.type("puzzle");
  await game.solveByHints();
  expect(JSON.parse((await game.stored())["wumpus:chalk:puzzle-355"]).cave).toBe(
    pinned("puzzle 355"),
  );
  await expect(game.card.getByLabel("helped").first()).toBeVisible();
  await expect(game.card.getByLabel(/^Monday 21 December, solved with/)).toBeVisible();
  await game.button("Share").click();
  await expect(game.reply).toContainText(`${game.url}#puzzle=355&vs=c1`);
  for (const [button, opened] of [
    ["Proofs", page.getByRole("region", { name: "The proofs" })],
    ["Archive", game.dialog],
  ]) {
    await game.button(button).click();
    await expect(opened).toBeVisible();
    await game.reload();
    await expect(opened).toBeVisible();
    await game.back();
    await expect(opened).toBeHidden();
    await expect(game.card).toBeVisible();
  }
  await game.button("Archive").click();
  await game.pick("Sunday 20 December");
  await expect(game.notebook.getByRole("gridcell")).toHaveCount(36);
  await game.back();
  await expect(game.button("Classic")).toHaveAttribute("aria-pressed", "true");
});

test("the worker deals a deep cave just as the terminal does @firefox", async ({ game }) => {
  await openInDecember(game, 27);
  await game.type("puzzle");
  await expect(game.notebook.getByRole("gridcell")).toHaveCount(36);
  expect(JSON.parse((await game.stored())["wumpus:chalk:puzzle-361"]).cave).toBe(
    pinned("puzzle 361"),
  );
});

test("a run resumes after a reload, and another tab follows it", async ({
  game,
  page,
  openTab,
}) => {
  await game.open("#descent=42");
  await game.solveByHints();
  await game.button("Go deeper").click();
  await expect(page.getByText("Shared run, floor 2", { exact: true })).toBeVisible();
  const other = await openTab("#descent=42");
  await expect(other.page.getByRole("img", { name: "3 flames" })).toBeVisible();
  await game.type("shoot north");
  await expect(other.page.getByRole("img", { name: "2 flames" })).toBeVisible();
  await game.reload();
  await expect(page.getByRole("img", { name: "2 flames" })).toBeVisible();
});

test("a cave that cannot be dealt says so, and is dealt on another try", async ({
  game,
  page,
  site,
}) => {
  site.missing = /^start-analyst\.js/;
  await page.goto(`${game.url}#chalk=1`);
  await expect(page.getByRole("alert")).toContainText("No cave was dealt");
  site.missing = null;
  await game.button("Try again").click();
  await expect(game.notebook.getByRole("gridcell")).toHaveCount(25);
});
