/** Version 1 of the storage: one history for all puzzles, in each tab and in `localStorage`. */

import type { History } from "./history.ts";
import { readLink } from "./link.ts";
import { allSaves, attempt, newSave, readHistory, type Save, type Store, store } from "./saves.ts";

const KEY = "ninefold";

/** A move keeps the puzzle, and an edit changes one cell of it. */
function isSameGame(one: string, other: string): boolean {
  const [before, after] = [readLink(one).puzzle, readLink(other).puzzle];
  const changed = after.clues.filter((clue, cell) => clue !== before.clues[cell]);
  return `${before.box}` === `${after.box}` && changed.length <= 1;
}

/** Its games, with every link in one of them. The game that was on the board comes last. */
function split({ links, at }: History): History[] {
  const starts = [...links.keys()].filter(
    (index) => index === 0 || !isSameGame(links[index - 1] ?? "", links[index] ?? ""),
  );
  const games = starts.map((start, index) => {
    const end = starts[index + 1] ?? links.length;
    const isShown = at >= start && at < end;
    return { links: links.slice(start, end), at: (isShown ? at : end - 1) - start, isShown };
  });
  return games.sort((one, other) => Number(one.isShown) - Number(other.isShown));
}

/** Saves each game of the old history in `from`, and gives the one that was on the board. */
export function migrate(from: Store): Save | undefined {
  const old = readHistory(from, KEY, 1);
  if (!old || !attempt(() => old.links.forEach(readLink))) return undefined;
  // A tab's history is often a copy of the one in `localStorage`.
  const known = allSaves();
  const saves = split(old).map(
    (game, index, all) =>
      known.find(({ links, at }) => at === game.at && `${links}` === `${game.links}`) ??
      newSave(game, Date.now() - all.length + index),
  );
  if (saves.every(store)) attempt(() => window[from].removeItem(KEY));
  return saves.at(-1);
}
