// Play when the solver cannot be had.
import { WIN, expect, test } from "./fixtures.js";

const SCRIPT = /^start-analyst\.js/;
const BINDINGS = /^page-.*\.js/;

/** Deals a game, after which those files are not found until `site.missing` is cleared. */
async function withhold(game, site, files) {
  // The worker shares files with the page, and would find them in the HTTP cache.
  site.headers = { "cache-control": "no-store" };
  await game.deal();
  site.missing = files;
}

for (const [part, missing] of Object.entries({ script: SCRIPT, bindings: BINDINGS })) {
  test(`without the worker's ${part}, each hint says so, play goes on, and asking again works @firefox`, async ({
    game,
    site,
  }) => {
    await withhold(game, site, missing);
    for (const line of ["hint", "east, hint"]) {
      await game.type(line);
      await expect(game.reply).toContainText("no hint: the solver could not be loaded");
    }
    site.missing = null;
    await game.type("hint");
    await expect(game.reply).toContainText("Ask again for the idea");
  });
}

test("the review and the odds stay open without the worker, and can be retried", async ({
  game,
  page,
  site,
}) => {
  await withhold(game, site, SCRIPT);
  await game.type("odds");
  await expect(page.getByRole("alert")).toContainText("no odds");
  await game.type("odds", ...WIN, "review");
  const failure = game.panel.getByRole("alert").filter({ hasText: "not judged" });
  await expect(failure).toBeVisible();
  site.missing = null;
  await failure.getByRole("button", { name: "Try again" }).click();
  await expect(game.figure("result")).toHaveText("1000");
});
