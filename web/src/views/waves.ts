/** A wave of the network's messages, as a picture and in words. */

import type { Point, Pulse, Scene } from "../board/scene.ts";
import type { Decision, Replay, Wave } from "../engine/protocol.ts";
import { givenAt, nameCell, type Puzzle, spell } from "../state/position.ts";

const ENDINGS: Record<Replay["ending"], string> = {
  solved: "Every cell has its digit.",
  none: "Nothing is left to try, so there is no solution.",
  timeout: "The recording stops here, before the search does.",
};

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

const name = (puzzle: Puzzle, { cell, digit }: Point): string =>
  `${spell(puzzle, digit)} in ${nameCell(puzzle.box, cell)}`;

export function drawWave(puzzle: Puzzle, wave: Wave, beat: number): Scene {
  const { digits, marks, decisions, guess, contradiction } = wave;
  const placed = decisions.filter(({ holds }) => holds).map(({ cell }) => cell);
  const out = decisions.filter(
    ({ holds, cell }) => !holds && !digits[cell] && !givenAt(puzzle, cell),
  );
  const pulses = new Map<string, Pulse>();
  for (const { source, cell } of out) {
    if (source !== null && source !== cell)
      pulses.set(`${source} ${cell}`, { from: source, to: cell });
  }
  return {
    digits,
    marks,
    motion: { beat, pulses: [...pulses.values()], gone: out },
    tints: [
      ["pattern", [...pulses.values()].map(({ from }) => from)],
      ["blamed", contradiction?.cells ?? []],
      ["fresh", placed],
      ["guess", guess ? [guess.cell] : []],
    ],
  };
}

export function tellWave(puzzle: Puzzle, { waves, ending }: Replay, at: number): string {
  const wave = waves[at];
  if (!wave || at === 0) {
    return (
      "Every candidate is a small task with a mailbox. So is every cell, and every digit of each " +
      "row, column and box. None of them can see the grid: they only pass on true or false."
    );
  }
  const { decisions, guess, contradiction } = wave;
  const placed = decisions.filter(({ holds }) => holds).length;
  const out = decisions.length - placed;
  const opening = waves[at - 1]?.contradiction
    ? "It backs up, and tries"
    : "All is quiet, so it guesses";
  const sentences = [
    at === 1 && !guess && "The givens speak first.",
    guess &&
      `${opening} ${name(puzzle, guess)}${guess.depth ? `, on top of ${guess.depth} more` : ""}.`,
    out > 0 && `${count(out, "candidate")} ${out === 1 ? "goes" : "go"} out.`,
    placed > 0 && `${count(placed, "candidate")} ${placed === 1 ? "turns" : "turn"} out true.`,
    decisions.length === 0 && "These messages settle no candidate.",
    contradiction && `A contradiction shows at the task for ${contradiction.task}.`,
    at === waves.length - 1 && ENDINGS[ending],
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Who sent a message, and who read it. */
export function tellDecision(puzzle: Puzzle, decision: Decision): string {
  return `${decision.sender ?? "clue"} → ${name(puzzle, decision)}`;
}
