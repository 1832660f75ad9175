// What the notebook writes, and what the player writes in it.
import { expect, test } from "./fixtures.js";

test.beforeEach(({ game }) => game.deal());

test("the notebook writes down what was sensed", async ({ game }) => {
  await game.type("south", "east", "east", "face north");
  await expect(game.room("A1")).toHaveAccessibleName(/exit, nothing sensed/);
  await expect(game.room("A2")).toHaveAccessibleName(/stench/);
  await expect(game.room("C2")).toHaveAccessibleName(/you are here facing north, breeze/);
  await expect(game.room("A2")).toHaveText("S");
  await expect(game.room("B2")).toHaveText("E");
  await expect(game.room("C2")).toHaveText("B");
});

test("marking a room next door never walks into it @firefox", async ({ game }) => {
  await game.button("Notes").click();
  await game.button("Safe").click();
  await game.hastily(() => game.room("B1").dblclick());
  await game.room("C3").click();
  await game.button("Done").click();
  await expect(game.room("C3")).toHaveAccessibleName("C3, marked safe, unvisited");
  await game.room("A2").click({ button: "right" });
  await game.button("Wumpus").click();
  await game.room("E1").press("b");
  await game.type("mark A5 pit");
  for (const [room, mark] of Object.entries({
    B1: "safe",
    A2: "wumpus",
    E1: "breeze",
    A5: "pit",
  })) {
    await expect(game.room(room)).toHaveAccessibleName(
      `${room}, marked ${mark}, unvisited, next door`,
    );
  }
  await game.expectAt("A1");
});

test("a tap on a room marked deadly offers to rub the mark out, and does not walk", async ({
  game,
}) => {
  await game.type("mark B1 pit");
  await game.room("B1").click();
  await game.page.getByRole("button", { name: "Pit", pressed: true }).click();
  await expect(game.room("B1")).toHaveAccessibleName("B1, unvisited, next door");
});

test("by hand, the notebook holds only the player's marks", async ({ game }) => {
  await game.choose("Settings");
  await game.button("By hand").click();
  await game.button("Close").click();
  await game.reload();
  await game.type("south");
  await game.expectAt("A2");
  await expect(game.room("A2")).not.toHaveAccessibleName(/stench/);
  await game.type("mark A2 stench");
  await expect(game.room("A2")).toHaveAccessibleName(/marked stench/);
});

test("the view can be centred on the exit or start at A1", async ({ game }) => {
  const rooms = game.notebook.getByRole("gridcell");
  await expect(rooms.nth(12)).toHaveAccessibleName(/^A1/);
  await game.choose("Settings");
  await game.button("A1 at top left").click();
  await game.button("Close").click();
  await expect(rooms.first()).toHaveAccessibleName(/^A1/);
});
