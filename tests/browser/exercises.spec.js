// The exercises, where they need a browser: tapping, the keys for signs, the keyboard, and paper.
import { expectAccessible } from "./axe.js";
import { PHONE, expect, test } from "./fixtures.js";

const SET = "#exercises=1&seed=2027";

const remark = (game) => game.page.getByRole("status");

async function open(game, question) {
  await game.page.goto(`${game.url}${SET}&question=${question}`);
  await game.button("Check").waitFor();
}

test("a wrong room is shown its cave, and the work survives a reload @firefox", async ({
  game,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(game, 1);
  for (const room of ["2,4", "3,2"]) await game.room(room).click();
  await game.button("Check").click();
  await expect(remark(game)).toContainText("3,2 is not provably safe");
  await expect(remark(game).getByRole("figure")).toBeInViewport();
  await expectAccessible(game, "a wrong answer");
  await page.reload();
  for (const room of ["3,2", "3,3"]) await game.room(room).click();
  await game.button("Check").click();
  await game.button("Next question").click();
  await expect(game.button("Question 1, solved")).toBeVisible();
  await game.back();
  await expect(game.button(/1 of 6 solved, 1 mistake/)).toBeVisible();
});

test("a sign is written at the caret, and Enter checks @firefox", async ({ game, page }) => {
  await open(game, 2);
  const field = page.getByRole("textbox", { name: /^Your sentence/ });
  await field.pressSequentially("w41|w32|w43S42");
  for (let left = 0; left < 3; left++) await field.press("ArrowLeft");
  await game.button("⇒").click();
  await expect(field).toHaveValue("w41|w32|w43 ⇒ S42");
  await page.keyboard.press("Enter");
  await expect(remark(game)).toHaveText("Right.");
});

test("a resolution is made by keyboard alone", async ({ game, page }) => {
  await open(game, 5);
  for (const clause of [/^4 /, /^8 /]) await game.button(clause).press("Space");
  for (let tabs = 0; tabs < 2; tabs++) await page.keyboard.press("Tab");
  await page.keyboard.type("P21 v P32 v P41\n");
  await expect(game.button(/^10 .*4 and 8/)).toBeVisible();
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("the page prints a sheet of two pages, and then its key", async ({ game, page }) => {
  await open(game, 1);
  for (const format of ["A4", "Letter"]) {
    const pdf = String(await page.pdf({ format }));
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(4);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(["Wumpus exercises", "Key"]);
});
