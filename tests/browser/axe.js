// Checks of accessibility, by axe.
import { expect } from "@playwright/test";
import axe from "axe-core";

/** The only rules that a change of theme can bear on. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs these rules, or every default one, on the page as it stands. A failure does not stop the test. */
export async function expectAccessible(game, screen, rules) {
  await game.settle();
  // Reading axe's source takes longer than most checks, so a page does it once.
  if (!(await game.page.evaluate(() => "axe" in window))) await game.page.evaluate(axe.source);
  const found = await game.page.evaluate(async (runOnly) => {
    const options = { resultTypes: ["violations"], ...(runOnly && { runOnly }) };
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  }, rules);
  expect.soft(found, `axe on ${screen}`).toEqual([]);
}
