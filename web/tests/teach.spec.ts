/** Verdicts, hints and explanations, in the terms that players use. */

import { expect } from "@playwright/test";
import { test } from "./player.ts";
import { BRANCHING, EXPERT, MEDIUM } from "./puzzles.ts";

test("the likely cells of a typo stand out, and come first", async ({ page, player }) => {
  await player.visit(MEDIUM.givens.replace("2", "7"), { mode: "edit" });
  await expect(player.region("Verdict")).toContainText(
    /^\s*No solution.{0,90}It may have a typo.*r1c3 may be 2/,
  );
  await player.seesIn(1, 3, "given 7, likely typo");
  await expect(page.getByLabel("in the conflict")).toHaveCount(0);
  expect(await page.getByLabel("likely typo").count()).toBeLessThanOrEqual(8);
});

test("several solutions show their count, and every ambiguous cell", async ({ page, player }) => {
  // With its first two rows blank, this grid's columns can be filled in 4 ways.
  await player.visit("........21434321", { mode: "edit" });
  await expect(player.region("Verdict")).toContainText("4 solutions. They differ in the 8 shaded");
  await expect(page.getByLabel("solutions differ here")).toHaveCount(8);
  await player.seesIn(1, 1, "marks 1 3, solutions differ here");
  await player.visit("1".padEnd(81, "."), { mode: "edit" });
  await expect(player.region("Verdict")).toContainText(
    "At least 10,000 solutions. They differ in the 80",
  );
});

test("a few marks are notes, and marks that were filled in are whole", async ({ player }) => {
  await player.visit(MEDIUM.givens);
  // The solution has 9 here.
  await player.type(1, 1, "Shift+Digit7");
  await player.press("Hint");
  await expect(player.region("Hint")).toContainText("Look at");
  await player.press("Fill marks");
  await player.seesIn(1, 1, "marks 7 9");
  await player.type(1, 1, "Shift+Digit9");
  await player.press("Hint");
  await expect(player.region("Hint")).toContainText("There is a mistake in box 1.");
});

test("Explain opens with a summary, and takes the players' path", async ({ page, player }) => {
  await player.visit(EXPERT.givens);
  await player.switchTo("Explain");
  await expect(page.getByText("Beyond singles, it takes")).toBeVisible();
  await expect(page.getByRole("list", { name: "All steps" })).not.toContainText(/forcing|\d\.\d/i);
});

test("a branching chain shows one branch at a time, with a key", async ({ page, player }) => {
  await player.visit(BRANCHING);
  await player.switchTo("Explain");
  await page.getByLabel("Follow the rating’s path").check();
  await page.getByRole("list", { name: "All steps" }).getByText("Cell forcing").first().click();
  const arrows = (): Promise<(string | null)[]> =>
    page.locator(".drawing .arrow").evaluateAll((all) => all.map((it) => it.getAttribute("d")));
  const suppositions = player.region("Step").getByText(/^Suppose/);
  await expect(suppositions).toHaveCount(1);
  const first = { arrows: await arrows(), supposition: await suppositions.innerText() };
  await player.press("Branch 2");
  await expect(suppositions).not.toHaveText(first.supposition);
  expect(first.arrows).not.toContain((await arrows())[0]);
  await expect(page.getByRole("list", { name: "Key" })).toContainText("weak link");
});
