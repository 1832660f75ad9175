// An iPhone's Home Screen app, whose storage starts empty.
import { expectAccessible } from "./axe.js";
import { WIN, expect, test } from "./fixtures.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });

test("Safari offers the app after one game, and the app takes its record", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (navigator.standalone = location.search === "?app"));
  await game.deal();
  await game.type(...WIN);
  await page.getByText("Keep your record safe").click();
  await expectAccessible(game, "the offer to install");
  const buffer = Buffer.from(await game.download("Export"));

  await page.evaluate(() => localStorage.clear());
  await game.open("?app");
  await page.getByText("Bring your record").click();
  await page
    .getByLabel("Import")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect(game.dialog.getByRole("status")).toContainText("Imported 1 new game");
  await expect(page.getByText("Bring your record")).toHaveCount(0);
});
