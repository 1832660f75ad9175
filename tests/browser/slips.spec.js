// Taps, keys, pastes and drops that land on the wrong thing.
import { CAVE, PHONE, WIN, expect, test } from "./fixtures.js";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.beforeEach(({ game }) => game.deal());

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true });
  test.skip(({ browserName }) => browserName === "firefox", "Firefox's driver cannot tap.");

  /** Real touches that bear these times, however busy the machine is. */
  async function touch(page, place, presses) {
    const driver = await page.context().newCDPSession(page);
    const start = Date.now() + 500;
    await page.waitForTimeout(500);
    for (const { at, held } of presses) {
      const send = (type, touchPoints, after) =>
        driver.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: (start + at + after) / 1000,
        });
      await send("touchStart", [place], 0);
      if (held) await held();
      await send("touchEnd", [], held ? 600 : 20);
      await page.waitForTimeout(60);
    }
  }
  const doubleTap = async (page, locator) =>
    touch(page, await middleOf(locator), [{ at: 0 }, { at: 120 }]);

  test("a double tap on “New cave” in the menu walks nowhere", async ({ game, page }) => {
    await game.type(...WIN);
    await game.button("Menu").tap();
    await game.settle();
    await doubleTap(page, game.dialog.getByRole("button", { name: /^New cave/ }));
    await expect(game.reply).toContainText("Somewhere down here");
    await expect(game.rooms(/unvisited/)).toHaveCount(24);
    await expect(game.button("Shoot")).toBeVisible();
  });

  test("a double tap on “Climb out” does not answer its question", async ({ game, page }) => {
    await doubleTap(page, game.button("Climb out"));
    await expect(game.button("Stay")).toBeVisible();
    await expect(game.tally).toHaveText("0 games");
  });

  test("a double tap on “Go home” does not also ask to climb", async ({ game, page }) => {
    await game.room("B1").tap();
    await doubleTap(page, game.button("Go home"));
    await game.expectAt("A1");
    await expect(game.button("Stay")).toBeHidden();
  });

  test("quick steps from room to room all count", async ({ game, page }) => {
    const places = await Promise.all(["B1", "B2", "A2"].map((name) => middleOf(game.room(name))));
    for (const { x, y } of places) await page.touchscreen.tap(x, y);
    await game.expectAt("A2");
  });

  test("a held room opens its marks, with no contextmenu event", async ({ game, page }) => {
    await page.evaluate(() =>
      addEventListener("contextmenu", (event) => event.stopImmediatePropagation(), true),
    );
    const held = () => expect(game.button("Pit")).toBeVisible();
    await touch(page, await middleOf(game.room("B1")), [{ at: 0, held }]);
    // An iPhone may end the press with a click.
    await game.room("B1").dispatchEvent("click");
    await game.button("Pit").tap();
    await expect(game.room("B1")).toHaveAccessibleName(/marked pit, unvisited/);
  });
});

test("what is typed after a click reaches the command line", async ({ game, page }) => {
  await game.room("B1").click();
  await page.keyboard.type("go west\n");
  await game.expectAt("A1");
  await expect(game.rooms(/marked/)).toHaveCount(0);
});

test("Enter after a game played by mouse deals the next", async ({ game, page }) => {
  for (const room of ["B1", "C1"]) await game.room(room).click();
  await game.finishByButtons();
  await page.keyboard.press("Enter");
  await expect(game.reply).toContainText("Somewhere down here");
});

test("a second Enter does not skip the ending", async ({ game, page }) => {
  await game.input.fill("south, shoot north");
  await game.input.press("Enter");
  await game.input.fill("south");
  await Promise.all([page.keyboard.press("Enter"), page.keyboard.press("Enter")]);
  await expect(game.tally).toHaveText("average −1000 · 1 game");
  await expect(game.rooms(/you died here/)).toHaveCount(1);
});

test("a tap on a distant room leaves the next one free to walk", async ({ game }) => {
  await game.room("C3").click();
  await game.room("B1").click();
  await game.expectAt("B1");
});

test("Escape puts the bow away", async ({ game, page }) => {
  await game.button("Shoot").click();
  await expect(game.button("Cancel")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.button("Shoot")).toBeVisible();
});

test("two pasted lines of commands are left to the field", async ({ game, browserName }) => {
  test.skip(browserName === "firefox", "Firefox empties a paste that a script makes.");
  const isLeftAlone = (text) =>
    game.input.evaluate((input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const details = { clipboardData, bubbles: true, cancelable: true };
      return input.dispatchEvent(new ClipboardEvent("paste", details));
    }, text);
  await game.extrasLoaded();
  expect(await isLeftAlone("go east\ngo south")).toBe(true);
  await expect(game.entries).toHaveCount(1);
  expect(await isLeftAlone("H..S\n..W.\n....\nY...")).toBe(false);
  await expect(game.reply).toContainText("Practice");
});

test("an export dropped on Import is imported", async ({ game }) => {
  const finished = { v: 1, id: "a", record: "yob", at: 1, outcome: "won", won: true, score: 1 };
  const text = JSON.stringify({ v: 1, wumpus: { "wumpus:game:a": JSON.stringify(finished) } });
  await game.open(`#cave=${CAVE}`);
  await game.choose("Settings");
  await game.dialog.getByLabel("Import").evaluate((field, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "backup.txt"));
    field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
  await expect(game.dialog.getByRole("status")).toContainText("Imported 1 new game");
});
