// Play when the files that come later are missing.
import { WIN, expect, test } from "./fixtures.js";

/** Until `site.missing` is cleared, those files are not found. */
async function withhold(game, site, files) {
  site.missing = new RegExp(files);
  await game.deal();
}

for (const missing of ["worker\\.js", "analyst_bg"]) {
  test(`without ${missing}, each hint says so, play goes on, and asking again works`, async ({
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
  await withhold(game, site, "analyst_bg");
  await game.type("odds");
  await expect(page.getByRole("alert")).toContainText("no odds");
  await game.type("odds", ...WIN, "review");
  const failure = game.panel.getByRole("alert").filter({ hasText: "not judged" });
  await expect(failure).toBeVisible();
  site.missing = null;
  await failure.getByRole("button", { name: "Try again" }).click();
  await expect(game.figure("result")).toHaveText("1000");
});

test("without the other screens' files the game plays on, and they can be retried", async ({
  game,
  page,
  site,
}) => {
  await withhold(game, site, "extras");
  await game.button("Menu").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await game.type("east", "settings");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.missing = null;
  await game.button("Try again").click();
  await expect(game.dialog).toHaveAccessibleName("Settings");
});
