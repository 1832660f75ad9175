// The logic lab. What it answers is tested natively; this is how it is reached and shown.
import { expect, test } from "./fixtures.js";

const NOTEBOOK = "???\nS??\nEB?\n";

const lines = (game, list) => game.panel.getByRole("list", { name: list }).getByRole("listitem");
const litRooms = (game) => game.rooms(/lit up/);

test.beforeEach(({ game }) => game.open("#board"));

test("it gives the book's figures, and follows the prior", async ({ game }) => {
  await expect(game.room("2,2")).toHaveAccessibleName(/pit 86%/);
  await expect(game.status).toContainText(/P2,2 is unknown.*25\/29.*86%/);
  await game.room("1,3").click();
  await expect(game.status).toContainText(/P1,3 is unknown.*9\/29.*31%/);
  await game.enter("Pit chance", "0.125");
  await expect(game.panel.getByLabel("Pit chance")).toHaveValue("12.5%");
  await expect(game.status).toContainText("15/71");
  await game.button("Count pits").click();
  await expect(game.status).toContainText("21/76");
});

test("it names the rooms that conflict", async ({ game }) => {
  for (const room of ["2,2", "1,3"]) {
    await game.room(room).click();
    await game.button(/nothing$/).click();
  }
  for (const words of ["conflict", "1,2", "1,3", "2,2"])
    await expect(game.status).toContainText(words);
  await expect(game.status).not.toContainText("2,1");
  await expect(game.room("1,2")).toHaveAccessibleName(/ringed in red/);
  await expect(game.rooms(/%/)).toHaveCount(0);
});

test("a wrong formula is marked where it goes wrong", async ({ game }) => {
  await game.ask("P2,2 | <b>");
  await expect(game.status.locator("mark")).toHaveText(/^</);
  await expect(game.status).toContainText("P2,2 | <b>At character 8");
});

test.describe("on figure 7.5", () => {
  test.beforeEach(({ game }) => game.select("The book’s figures", "Figure 7.5: pits only"));

  test("sentences light their rooms, open into CNF, and grow with the clues", async ({ game }) => {
    await game.button("Sentences").click();
    await expect(lines(game, "Knowledge base")).toHaveCount(5);
    await game.button(/^R2 /).hover();
    await expect(litRooms(game)).toHaveCount(3);
    await game.button(/^R2 /).click();
    await expect(game.panel).toContainText("(B1,1 ∨ ¬P1,2) ∧ (B1,1 ∨ ¬P2,1)");
    await game.room("1,2").click();
    await game.button(/nothing$/).click();
    await expect(lines(game, "Knowledge base")).toHaveCount(7);
  });

  test("the models that agree are set apart", async ({ game }) => {
    await game.button("Models").click();
    const models = (name) => game.panel.getByRole("region", { name }).getByRole("figure");
    await expect(models("Agree")).toHaveText(Array(3).fill(/query true/));
    await expect(models("Ruled out")).toHaveCount(5);
    await game.enter("Symbols", "P2,2 P3,1");
    await expect(models("Ruled out")).toHaveCount(1);
  });

  test("a clicker steps through the proof, and what is unknown has two caves @firefox", async ({
    game,
    page,
  }) => {
    // First, so that the figure's own proof cannot be taken for the answer.
    await game.ask("P22");
    await expect(game.panel.getByRole("figure")).toHaveText([/True.*2,2/, /False.*3,1/]);
    await game.ask("¬P[1,2]");
    await expect(lines(game, "Proof")).toHaveCount(5);
    for (const shown of [3, 4]) {
      await page.keyboard.press("PageDown");
      await expect(lines(game, "Proof")).toHaveCount(shown);
    }
    await expect(game.panel.locator(".parent")).toHaveCount(2);
  });

  test("the files download, and the link opens the same question @firefox", async ({
    game,
    openTab,
  }) => {
    await game.button("Export").click();
    expect(await game.download(/^CNF/)).toMatch(/^~P1,1\n.*\nP1,2\n$/s);
    expect(await game.download(/^DIMACS/)).toContain("\np cnf ");
    expect(await game.download(/^Prolog/)).toContain("question(~p(1,2)).");
    expect(await game.download(/^SVG/)).toMatch(/^<svg .*>OK</s);
    const student = await openTab(new URL(await game.panel.getByText(game.url).innerText()).hash);
    await expect(student.status).toContainText("¬P1,2 is entailed");
    await expect(lines(student, "Proof")).toHaveCount(5);
  });
});

test("a reload keeps the board, the question and the tab", async ({ game, page }) => {
  await game.ask("P1,3 & P2,2");
  await game.button("Working").click();
  await expect(page).toHaveURL(/tab=working/);
  await game.reload();
  await expect(game.panel.getByText(/^Normalised/)).toContainText("5/29");
});

test("a notebook is pasted or dropped, and a wrong one's error clears", async ({ game }) => {
  await game.drop(Buffer.from("??\nEQ"));
  await expect(game.panel.getByRole("alert")).toContainText(/line 2.*Q/);
  await game.paste(NOTEBOOK, game.panel);
  await expect(game.panel.getByRole("alert")).toBeHidden();
  await expect(game.room("1,3")).toHaveAccessibleName(/wumpus/);
  await game.button("Back to the game").click();
  await game.drop(Buffer.from("??\nEB"));
  await expect(game.panel.getByLabel("As a notebook")).toHaveValue("??\nEB\n");
});

test("a review's step opens there, and is returned to", async ({ game }) => {
  await game.open("#cave=w1df75ab4baff3a37029d753&moves=ewnn");
  await game.button("Start").click();
  await game.button("Next").click();
  await game.button("Open in the logic lab").click();
  await expect(game.room("2,1")).toHaveAccessibleName(/breeze/);
  await game.button("Back to the review").click();
  await expect(game.status).toContainText("Move 2 of 4");
});

test("a textbook game opens there as it stands", async ({ game }) => {
  await game.open("#cave=w1df75ab4baff3a37029d753&moves=ewn");
  await game.choose("This position in logic");
  await game.ask("W1,3 & P3,1");
  await expect(game.status).toContainText("is entailed");
});
