import { expect } from "@playwright/test";
import { Player, test } from "./player.ts";
import { linkTo, MEDIUM, SLOW_16, SMALL } from "./puzzles.ts";

test("solves by keyboard alone", async ({ page, player }) => {
  await player.visit(SMALL);
  await page.getByRole("tab", { name: "Play" }).focus();
  await page.keyboard.press("Tab");
  await expect(player.cell(1, 1)).toBeFocused();
  for (const row of ["1234", "3412", "2143", "4321"]) {
    for (const digit of row) {
      await page.keyboard.press(digit);
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("ArrowDown");
  }
  await expect(page.getByRole("status")).toContainText("Solved");
  await player.sees(SMALL, "givens");
});

test("solves only after a question, and takes that back", async ({ page, player }) => {
  await player.visit(MEDIUM.givens);
  await expect(page.getByText("Medium · 2.0")).toBeVisible();
  await player.press("Solve", "Cancel");
  await player.sees(MEDIUM.givens);
  await player.press("Solve", "Show it");
  await player.sees(MEDIUM.solution);
  await player.press("Undo");
  await player.sees(MEDIUM.givens);
});

test("keeps pencil marks, and shows clashes", async ({ player }) => {
  await player.visit(MEDIUM.givens);
  await player.type(1, 1, "Shift+Digit7", "Space", "9", "4", "4", "Space");
  await player.seesIn(1, 1, "marks 7 9");
  await player.type(1, 2, "3");
  await player.seesIn(1, 2, "3, clashes");
  await player.seesIn(1, 9, "given 3, clashes");
  await player.type(1, 2, "7");
  await player.seesIn(1, 1, "marks 9");
  await player.press("Erase", "Fill marks");
  await player.seesIn(1, 2, "marks 1 4 7 9");
});

test("takes two figures as one number, and as one step", async ({ player }) => {
  await player.visit(".".repeat(256), { alphabet: "numbers", mode: "edit" });
  await player.type(16, 16, "1", "2");
  await player.seesIn(16, 16, "given 12");
  await player.press("Undo");
  await player.seesIn(16, 16, "empty");
});

test("a reload loses nothing, and a link holds the position", async ({ browser, page, player }) => {
  await player.visit(MEDIUM.givens, { title: "Monday" });
  await player.type(1, 1, "9");
  await player.type(1, 2, "Space", "1", "4");
  const before = await player.contents();
  await page.reload();
  await expect.poll(() => player.contents()).toEqual(before);
  await page.keyboard.press("7");
  await player.seesIn(1, 2, "marks 1 4 7");
  await player.press("Undo", "Undo");
  await player.seesIn(1, 2, "marks 1");

  await player.press("Redo", "Share");
  await player.button("Copy").nth(1).click();
  await expect(player.button("Copied")).toBeVisible();
  const friend = new Player(await browser.newPage());
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => friend.contents()).toEqual(before);
  await expect(friend.page).toHaveTitle("Monday · Ninefold");
  await friend.page.close();
});

test("keeps the last candidate of a pencilmark puzzle's cell", async ({ page, player }) => {
  await page.goto(linkTo(SMALL, { candidates: `-23${"-".repeat(14)}` }));
  await player.type(1, 2, "Shift+Digit3", "Shift+Digit2");
  await player.seesIn(1, 2, "marks 2");
});

test("moves with End before the board has focus", async ({ page, player }) => {
  await player.visit(SMALL);
  for (const key of ["ArrowDown", "End", "2"]) await page.keyboard.press(key);
  await player.seesIn(2, 4, "2");
});

test("fits the board on a phone held sideways", async ({ page, player }) => {
  await player.visit(MEDIUM.givens);
  for (const [width, height] of [
    [568, 320],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(player.cell(9, 9)).toBeInViewport({ ratio: 1 });
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("plays the largest board by touch, with nothing off the side", async ({ page, player }) => {
    await player.visit(SLOW_16, { title: "W".repeat(120) });
    const blank = SLOW_16.lastIndexOf(".");
    await player.cell(Math.floor(blank / 16) + 1, (blank % 16) + 1).tap();
    await player.button("G").tap();
    await player.sees([...SLOW_16].with(blank, "G").join(""));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
