// A phone's keyboard, which takes half of the screen.
import { PHONE, expect, test } from "./fixtures.js";

test("a keyboard that covers the page, as Safari's does, is made room for", async ({
  game,
  page,
}) => {
  const showOnly = (part) =>
    page.evaluate((part) => {
      for (const [name, value] of Object.entries(part))
        Object.defineProperty(visualViewport, name, { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, part);
  await page.setViewportSize(PHONE);
  await game.deal();
  await showOnly({ height: 380, pageTop: 200 });
  await game.type("south");
  for (const part of [
    game.button("Menu"),
    game.reply.getByText("stench", { exact: true }),
    game.input,
  ]) {
    await expect.poll(async () => (await part.boundingBox()).y).toBeGreaterThanOrEqual(200);
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(580);
  }
  await expect(game.notebook).toBeHidden();
  await showOnly({ scale: 2 });
  await expect(game.notebook).toBeVisible();
});

test("with a phone's keyboard up, the newest warning and the input are in view @firefox", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.deal();
  await game.type("help", "south");
  await page.setViewportSize({ width: 360, height: 300 });
  await expect(game.reply.getByText("stench", { exact: true })).toBeInViewport({ ratio: 0.99 });
  await game.type("east", "east");
  await expect(game.reply.getByText("breeze", { exact: true })).toBeInViewport({ ratio: 0.99 });
  await expect(game.input).toBeInViewport({ ratio: 0.99 });
});

test("with a phone's keyboard up, a warning at the end of a chain is in view", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 300 });
  await game.deal();
  await game.type("east, east, take the gold, south, south");
  await expect(game.reply.getByText("breeze", { exact: true })).toBeInViewport({ ratio: 0.99 });
});
