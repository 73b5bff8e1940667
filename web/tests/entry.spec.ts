/** Keys do what the player meant, and a slip costs nothing. */

import { expect } from "@playwright/test";
import { test } from "./player.ts";
import { MEDIUM, SMALL } from "./puzzles.ts";

test("correcting a digit brings back the marks that it rubbed out", async ({ page, player }) => {
  await player.visit(MEDIUM.givens);
  await player.press("Fill marks");
  await player.seesIn(1, 2, "marks 1 4 7 9");
  await player.type(2, 2, "Shift+Digit7");
  await player.type(1, 1, "7");
  await player.seesIn(1, 2, "marks 1 4 9");
  await player.type(9, 9, "6");
  await page.reload();
  await expect(page.getByText("Medium · 2.0")).toBeVisible();
  await player.type(1, 1, "9");
  await player.seesIn(1, 2, "marks 1 4 7");
  await player.press("Erase");
  await player.seesIn(1, 2, "marks 1 4 7 9");
  // The player took this 7 out by hand.
  await player.seesIn(2, 2, "marks 1 4 9");
});

test("marks that were filled in around a wrong digit get it back", async ({ player }) => {
  await player.visit(MEDIUM.givens);
  await player.type(1, 1, "7");
  await player.press("Fill marks");
  await player.seesIn(1, 2, "marks 1 4 9");
  await player.press("Erase");
  await player.seesIn(1, 2, "marks 1 4 7 9");
});

test("a 4×4 is generated at once, and Space then switches the pencil", async ({ page, player }) => {
  await player.visit(MEDIUM.givens);
  await player.button("New").press("Enter");
  await page.getByLabel("Size").selectOption("2x2");
  await expect(page.getByRole("radio", { name: "Medium" })).toBeDisabled();
  await player.press("Generate");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await page.keyboard.press("Space");
  await expect(player.button("Pencil")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("an arrow on the Play tab does not switch to Edit", async ({ page, player }) => {
  await player.visit(SMALL);
  await player.cell(1, 2).click();
  await page.getByRole("tab", { name: "Play" }).press("ArrowRight");
  await page.keyboard.press("2");
  await player.seesIn(1, 2, "2");
  await page.getByRole("tab", { name: "Play" }).press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Edit");
});

test("under Edit, typing moves on through the grid", async ({ page, player }) => {
  await player.visit(".".repeat(16), { mode: "edit" });
  await page.keyboard.type("1..4 410233");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("..3.32.");
  await player.sees(SMALL, "givens");

  await player.visit(".".repeat(256), { alphabet: "numbers", mode: "edit" });
  await player.type(1, 1, ..."121 2171.10");
  const row = (await player.contents()).slice(0, 9).map((it) => it.split(",")[0]);
  const given = (digit: number): string => (digit ? `given ${digit}` : "empty");
  expect(row).toEqual([12, 1, 2, 1, 7, 1, 0, 10, 0].map(given));
});
