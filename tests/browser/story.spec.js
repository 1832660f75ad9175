// The transcript.
import { PHONE, expect, test } from "./fixtures.js";

test.beforeEach(({ game }) => game.deal());

test("the log only grows, by one entry for each reply", async ({ game, page }) => {
  await game.log.evaluate((log) => {
    window.changes = [];
    const observer = new MutationObserver((records) => {
      const added = records
        .filter(({ target }) => target === log)
        .flatMap(({ addedNodes }) => [...addedNodes]);
      // An entry may be filled in while it is being added, but never later.
      for (const { target, addedNodes, removedNodes } of records.filter(
        ({ target }) => !added.some((entry) => entry.contains(target)),
      )) {
        const appended =
          target === log && removedNodes.length === 0 && addedNodes[0] === log.lastChild;
        window.changes.push(appended ? "appended" : `changed ${target.textContent}`);
      }
    });
    observer.observe(log, { childList: true, characterData: true, subtree: true });
  });
  const lines = ["east", "xyzzy", "look", "look", "mark C3 pit", "quit", "yes", "new"];
  await game.type(...lines);
  await game.button("Notes").click();
  expect(await page.evaluate(() => window.changes)).toEqual(lines.map(() => "appended"));
});

test("old text can be selected, and stays selected for copying @firefox", async ({
  game,
  page,
}) => {
  await game.type("south", "north");
  await game.settle();
  const { x, y, width, height } = await game.log.getByText("stench", { exact: true }).boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press("ControlOrMeta+c");
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe("stench");
  await game.input.press("ControlOrMeta+v");
  await expect(game.input).toHaveValue(/^stench/);
});

test("the newest reply is in view after 100 turns, even after scrolling back @firefox", async ({
  game,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await game.input.evaluate(async (input) => {
    for (let turn = 0; turn < 100; turn++) {
      input.value = turn % 2 ? "west" : "east";
      input.form.requestSubmit();
      // A turn ends when the game has taken the line.
      do await new Promise(requestAnimationFrame);
      while (input.value);
    }
  });
  await expect(game.entries).toHaveCount(101);
  await expect(game.reply).toBeInViewport({ ratio: 0.99 });
  await game.entries.first().scrollIntoViewIfNeeded();
  await expect(game.reply).not.toBeInViewport();
  await game.type("south");
  await expect(game.reply).toContainText("stench");
  await expect(game.reply).toBeInViewport({ ratio: 0.99 });
  await expect(game.input).toBeInViewport({ ratio: 0.99 });
});

test("a resize keeps the newest reply in view, or else the place that one has scrolled back to @firefox", async ({
  game,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await game.type(...Array(6).fill(["east", "west"]).flat());
  for (const height of [600, 760, 560]) {
    await page.setViewportSize({ ...PHONE, height });
    await expect(game.reply).toBeInViewport({ ratio: 0.99 });
  }
  await game.entries.nth(1).scrollIntoViewIfNeeded();
  await page.setViewportSize(PHONE);
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  await expect(game.entries.nth(1)).toBeInViewport();
});
