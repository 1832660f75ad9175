// The screen says only what is so, and no key, link or file goes astray.
import { CAVE, expect, test } from "./fixtures.js";

test.beforeEach(({ game }) => game.deal());

/** Does to every text what Chrome's translation does. */
function translate(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((node) => !node.parentElement.closest("svg, font"))) {
      const font = document.createElement("font");
      font.textContent = text.data;
      text.replaceWith(font);
    }
  });
}

test("a translated page keeps up with the game", async ({ game, page }) => {
  await translate(page);
  await game.type("shoot north");
  await expect(page.getByRole("banner")).toContainText("0 arrows");
  for (const line of ["east", "east", "take gold", "go home", "climb"]) {
    await translate(page);
    await game.type(line);
  }
  await expect(game.tally).toHaveText(/^average \S+ · 1 game$/);
  await translate(page);
  await game.button("Review").click();
  await expect(game.panel).toContainText("opening value");
});

test("typing while the map has the focus goes to the command line", async ({ game, page }) => {
  await game.open("#lesson=4");
  for (const line of ["hint", "score"]) {
    await game.room("D1").focus();
    await page.keyboard.type(`${line}\n`);
    await expect(game.log).toContainText(line);
  }
  await expect(game.room("D1")).toHaveAccessibleName(/^D1, unvisited/);
});

test("a share sheet that is refused gives way to a copy, without the sender's query", async ({
  game,
  page,
}) => {
  await game.open(`?from=newsletter#cave=${CAVE}`);
  for (const [name, copied] of [
    ["AbortError", []],
    ["NotAllowedError", [expect.stringContaining(`${game.url}#cave=${CAVE}`)]],
  ]) {
    await page.evaluate((name) => {
      window.copies = [];
      navigator.share = () => Promise.reject(new DOMException("", name));
      navigator.clipboard.writeText = async (text) => void window.copies.push(text);
    }, name);
    await game.type("share");
    await expect.poll(() => page.evaluate(() => window.copies)).toEqual(copied);
  }
});

test("a number that is not whole deals no cave", async ({ game }) => {
  await game.type("caves");
  await game.dialog.getByText("Any size").click();
  await game.dialog.getByLabel("Pits").fill("-1");
  await game.button("Go down").click();
  await expect(game.dialog.getByRole("status")).toContainText("number of pits must be a whole");
});

test("the lab answers only for the board and the formula that it shows", async ({ game }) => {
  await game.open("#board");
  const formula = game.panel.getByLabel(/^Formula/);
  await formula.fill("W13");
  await game.button("Export").click();
  await expect(game.panel.locator(".link")).toContainText("W13");
  await game.button("Board").click();
  await game.panel.locator("textarea").fill("?? ?? zz");
  await formula.fill("P31");
  await formula.press("Enter");
  await expect(game.status).toContainText("text has a fault");
  await expect(game.panel.locator(".answer")).toHaveCount(0);
});
