// The command line.
import { expect, test } from "./fixtures.js";

test.beforeEach(({ game }) => game.deal());

test("the input asks a phone not to correct, capitalise or zoom", async ({ game }) => {
  for (const name of ["autocorrect", "autocapitalize", "autocomplete"]) {
    await expect(game.input).toHaveAttribute(name, "off");
  }
  await expect(game.input).toHaveAttribute("spellcheck", "false");
  // Safari zooms in on a field with smaller type.
  expect(
    await game.input.evaluate((input) => parseFloat(getComputedStyle(input).fontSize)),
  ).toBeGreaterThanOrEqual(16);
});

test("commands need no key events @firefox", async ({ game }) => {
  await game.input.evaluate((input) => {
    input.value = "east";
    input.form.requestSubmit();
  });
  await game.expectAt("B1");
  await game.input.fill("south");
  await game.button("Send").click();
  await game.expectAt("B2");
  await expect(game.input).toHaveValue("");
});

test("the Enter that ends a composition is cancelled, and no other @firefox", async ({ game }) => {
  const goesAhead = (details) =>
    game.input.evaluate(async (input, details) => {
      const event = new KeyboardEvent("keydown", {
        key: "Enter",
        bubbles: true,
        cancelable: true,
        ...details,
      });
      input.dispatchEvent(event);
      // Yew answers in a microtask. A real key press runs those before its default action.
      await Promise.resolve();
      return !event.defaultPrevented;
    }, details);
  await game.input.fill("east");
  expect(await goesAhead({ isComposing: true })).toBe(false);
  expect(await goesAhead({ keyCode: 229 }), "as Safari reports it").toBe(false);
  await game.expectAt("A1");
  expect(await goesAhead({ keyCode: 13 })).toBe(true);
});

test("Enter during a real composition sends nothing", async ({ game, page, context }) => {
  const driver = await context.newCDPSession(page);
  await game.input.focus();
  await driver.send("Input.imeSetComposition", {
    text: "east",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await page.keyboard.press("Enter");
  await driver.send("Input.insertText", { text: "east" });
  await game.expectAt("A1");
  await page.keyboard.press("Enter");
  await game.expectAt("B1");
});

test("Tab completes a word, and otherwise moves on @firefox", async ({ game }) => {
  await game.input.fill("describe the wum");
  await game.input.press("Tab");
  await expect(game.input).toHaveValue("describe the wumpus ");
  await expect(game.input).toBeFocused();
  await game.input.press("Tab");
  await expect(game.button("Send")).toBeFocused();
});

test("Up and Down recall lines, rejected ones too, across a reload, and keep a half-typed one @firefox", async ({
  game,
}) => {
  await game.type("east", "xyzzy");
  await game.reload();
  await game.input.fill("take the g");
  for (const [key, line] of [
    ["ArrowUp", "xyzzy"],
    ["ArrowUp", "east"],
    ["ArrowUp", "east"],
    ["ArrowDown", "xyzzy"],
    ["ArrowDown", "take the g"],
    ["ArrowDown", "take the g"],
  ]) {
    await game.input.press(key);
    await expect(game.input).toHaveValue(line);
  }
  await game.type("history");
  await expect(game.reply).toContainText(/east\s*xyzzy/);
});

test("markup is shown as text", async ({ game }) => {
  const markup = "<b>east</b> <img src=x> &amp;";
  await game.type(markup, "history");
  await expect(game.log.getByText(markup)).toHaveCount(2);
  await expect(game.log.locator("b, img")).toHaveCount(0);
});

test("an empty line does nothing", async ({ game }) => {
  await game.type("", "   ", "east");
  await game.expectAt("B1");
  await expect(game.entries).toHaveCount(2);
});

test("a line over 1,000 characters is refused, and stays to be cut down", async ({ game }) => {
  const line = (length) => `go${"east".padStart(length - 2)}`;
  await game.type(line(1001));
  await expect(game.reply).toContainText("over 1,000 characters");
  await expect(game.input).toHaveValue(line(1001));
  await game.expectAt("A1");
  await game.type(line(1000));
  await game.expectAt("B1");
});

test("typing goes on after a page is closed with the mouse @firefox", async ({ game, page }) => {
  for (const [screen, move, room] of [
    ["record", "east", "B1"],
    ["settings", "west", "A1"],
  ]) {
    await game.type(screen);
    await game.button("Close").click();
    await expect(game.dialog).toBeHidden();
    await page.keyboard.type(move);
    await page.keyboard.press("Enter");
    await game.expectAt(room);
  }
});
