import { expect } from "@playwright/test";
import { test } from "./player.ts";
import { SMALL } from "./puzzles.ts";

test("a variant is refused by name, and leaves the board", async ({ page, player }) => {
  await player.visit(SMALL);
  for (const [text, cause] of [
    [`2x2:${SMALL}+anti-knight`, "the anti-knight rule"],
    ["https://sudokupad.app/abcdefghij", "a short link"],
  ] as const) {
    await player.paste(text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await player.sees(SMALL);
  }
});
