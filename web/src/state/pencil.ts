/** Giving back the pencil marks that a digit rubbed out, when that digit is erased or corrected. */

import type { History } from "./history.ts";
import { readLink } from "./link.ts";
import { givenAt, has, marksAt, only, type Position } from "./position.ts";

const digitAt = (position: Position, cell: number): number =>
  givenAt(position.puzzle, cell) || (position.digits[cell] ?? 0);

/** Whether every empty cell has marks, as after Fill marks. Other marks are only notes. */
export function isFullyMarked(position: Position): boolean {
  return position.marks.every((_, cell) => digitAt(position, cell) || marksAt(position, cell));
}

/** Whether `cell` lacks the mark `digit` because of a written digit, and not by the player's choice. */
function wasRubbedOut(past: Position[], cell: number, digit: number): boolean {
  const last = past.findLastIndex((position) => has(marksAt(position, cell), digit));
  const [before, after, now] = [past[last], past[last + 1], past.at(-1)];
  // Fill marks never wrote it, since the digit was already there.
  if (!before || !after) return now !== undefined && now.marks[cell] !== 0 && isFullyMarked(now);
  const wasErasedSince = now?.marks[cell] === 0 && after.marks[cell] !== 0;
  return `${before.digits}` !== `${after.digits}` && !wasErasedSince;
}

/** `next`, with the marks back that only its erased or replaced digits ruled out. */
export function restoreMarks(
  next: Position,
  history: History,
  peers: readonly (readonly number[])[],
): Position {
  const links = history.links.slice(0, history.at + 1);
  const { digits } = readLink(links.at(-1) ?? "");
  const taken = [...digits.entries()].filter(
    ([cell, digit]) => digit && next.digits[cell] !== digit,
  );
  if (taken.length === 0) return next;
  const past = links.map(readLink);
  const marks = [...next.marks];
  for (const [cell, digit] of taken) {
    for (const peer of peers[cell] ?? []) {
      const isRuledOut = peers[peer]?.some((other) => digitAt(next, other) === digit);
      const shown = marksAt({ ...next, marks }, peer);
      const isAllowed = has(next.puzzle.clues[peer] ?? 0, digit) && !givenAt(next.puzzle, peer);
      if (isAllowed && !isRuledOut && !has(shown, digit) && wasRubbedOut(past, peer, digit)) {
        marks[peer] = shown | only(digit);
      }
    }
  }
  return { ...next, marks };
}
