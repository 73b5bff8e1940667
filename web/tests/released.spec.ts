/** Links and storage that the release 4d6f117 wrote, with what it showed for each. */

import { expect } from "@playwright/test";
import { type Player, test } from "./player.ts";
import released from "./released.json" with { type: "json" };

async function shows(player: Player, contents: string): Promise<void> {
  await expect.poll(async () => (await player.contents()).join("|")).toBe(contents);
}

/** Fills the browser's stores on a document of the same origin that runs no script. */
async function store(player: Player, stores: { local?: object; session?: object }): Promise<void> {
  await player.page.goto("icon.svg");
  await player.page.evaluate(({ local = {}, session = {} }) => {
    for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
    for (const [key, value] of Object.entries(session)) sessionStorage.setItem(key, value);
  }, stores);
}

for (const { name, link, title, tab, contents } of released.links) {
  test(`a released link opens: ${name}`, async ({ page, player }) => {
    await page.goto(link);
    await shows(player, contents);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("tab", { selected: true })).toHaveText(tab);
  });
}

const { local, session, contents, undone, redone } = released.storage;

for (const [name, stores] of Object.entries({ "a new tab": { local }, "a tab": { session } })) {
  test(`${name} has the released position, with undo and redo`, async ({ page, player }) => {
    await store(player, stores);
    await page.goto("");
    await shows(player, contents);
    await player.press("Undo");
    await shows(player, undone);
    await player.press("Redo", "Redo");
    await shows(player, redone);
  });
}

test("released settings hold", async ({ page, player }) => {
  await store(player, { local, session });
  await page.goto("");
  await expect(player.button("Switch to light")).toBeVisible();
  // The chosen cell, and the pencil.
  await page.keyboard.press("7");
  await player.seesIn(1, 2, "marks 1 7");
  await player.press("New");
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await player.press("Empty grid");
  await player.sees(".".repeat(36));
});
