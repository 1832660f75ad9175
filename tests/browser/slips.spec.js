// Taps, keys, pastes and drops that land on the wrong thing.
import { CAVE, PHONE, WIN, expect, test } from "./fixtures.js";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.beforeEach(({ game }) => game.deal());

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  async function doubleTap(game, locator) {
    const { x, y } = await middleOf(locator);
    await game.hastily(async () => {
      await game.page.touchscreen.tap(x, y);
      // The second tap must meet what the first has brought.
      await expect(locator).toBeHidden();
      await game.page.touchscreen.tap(x, y);
    });
  }

  test("a double tap on “New cave” in the menu walks nowhere", async ({ game }) => {
    await game.type(...WIN);
    await game.button("Menu").tap();
    await game.settle();
    await doubleTap(game, game.dialog.getByRole("button", { name: /^New cave/ }));
    await expect(game.reply).toContainText("Somewhere down here");
    await expect(game.rooms(/unvisited/)).toHaveCount(24);
    await expect(game.button("Shoot")).toBeVisible();
  });

  test("a double tap on “Climb out” does not answer its question", async ({ game }) => {
    await doubleTap(game, game.button("Climb out"));
    await expect(game.button("Stay")).toBeVisible();
    await expect(game.tally).toHaveText("0 games");
  });

  test("a double tap on “Go home” does not also ask to climb", async ({ game }) => {
    await game.room("B1").tap();
    await doubleTap(game, game.button("Go home"));
    await game.expectAt("A1");
    await expect(game.button("Stay")).toBeHidden();
  });

  test("quick steps from room to room all count", async ({ game, page }) => {
    const places = await Promise.all(["B1", "B2", "A2"].map((name) => middleOf(game.room(name))));
    await game.hastily(async () => {
      for (const { x, y } of places) await page.touchscreen.tap(x, y);
    });
    await game.expectAt("A2");
  });

  test("a held room opens its marks, with no contextmenu event", async ({ game, page }) => {
    await page.evaluate(() =>
      addEventListener("contextmenu", (event) => event.stopImmediatePropagation(), true),
    );
    const driver = await page.context().newCDPSession(page);
    const touchPoints = [await middleOf(game.room("B1"))];
    await driver.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(game.button("Pit")).toBeVisible();
    // Chromium tells a long press from a tap by this time, in seconds.
    const timestamp = Date.now() / 1000 + 1;
    await driver.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    // An iPhone may end the press with a click.
    await game.room("B1").dispatchEvent("click");
    await game.button("Pit").tap();
    await expect(game.room("B1")).toHaveAccessibleName(/marked pit, unvisited/);
  });
});

test("what is typed after a click reaches the command line @firefox", async ({ game, page }) => {
  await game.room("B1").click();
  await page.keyboard.type("go west\n");
  await game.expectAt("A1");
  await expect(game.rooms(/marked/)).toHaveCount(0);
});

test("Enter after a game played by mouse deals the next @firefox", async ({ game, page }) => {
  for (const room of ["B1", "C1"]) await game.room(room).click();
  await game.finishByButtons();
  await page.keyboard.press("Enter");
  await expect(game.reply).toContainText("Somewhere down here");
});

test("a second Enter does not skip the ending @firefox", async ({ game, page }) => {
  await game.type("south");
  await game.hastily(async () => {
    await game.type("south");
    await page.keyboard.press("Enter");
  });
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

test("two pasted lines of commands are left to the field", async ({ game }) => {
  const isLeftAlone = (text) =>
    game.input.evaluate((input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const details = { clipboardData, bubbles: true, cancelable: true };
      return input.dispatchEvent(new ClipboardEvent("paste", details));
    }, text);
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
