/** Writing on the board, by keypad and keyboard. */

import { useRef } from "preact/hooks";
import { destination } from "../board/board.tsx";
import { useJob } from "../engine/use-job.ts";
import { writeLink } from "../state/link.ts";
import { erase, givenAt, type Position, symbolsOf, toggleMark, write } from "../state/position.ts";
import { usePageEvent } from "../state/use-page-event.ts";
import type { ViewProps } from "./view.ts";

/** How soon the second figure of 10 to 16 must follow the first. */
const SECOND_FIGURE_MS = 1200;

export interface Entry {
  /** The cells that share a house with the cursor's. */
  peers: readonly number[];
  /** A key of the keypad. It takes back the digit that is already there. */
  press(digit: number): void;
  erase(): void;
}

interface Keystroke {
  symbol: string;
  cell: number;
  time: number;
  before: Position;
  /** The link of the position that it led to. */
  after: string;
}

/** Shift makes a pencil mark, except on keyboards that need it for figures. */
function readKey({ key, code, shiftKey }: KeyboardEvent): { symbol: string; isShifted: boolean } {
  if (/^\d$/.test(key)) return { symbol: key, isShifted: false };
  return { symbol: /^Digit(\d)$/.exec(code)?.[1] ?? key.toUpperCase(), isShifted: shiftKey };
}

export function useEntry({ game, cursor }: ViewProps, isPencil: boolean): Entry {
  const { position } = game;
  const { cell } = cursor;
  const symbols = symbolsOf(position.puzzle);
  const peers = useJob("peers", position.puzzle.box).reply?.[cell] ?? [];
  const previous = useRef<Keystroke | undefined>(undefined);

  const enter = (from: Position, digit: number, isMark: boolean): Position =>
    isMark && !from.isEditing ? toggleMark(from, cell, digit) : write(from, cell, digit, peers);
  const rub = (): void => game.play((now) => erase(now, cell));

  const type = (event: KeyboardEvent): boolean => {
    const { symbol, isShifted } = readKey(event);
    const isMark = isPencil !== isShifted;
    const first = previous.current;
    previous.current = undefined;
    const follows =
      first?.cell === cell &&
      first.after === game.link &&
      event.timeStamp - first.time < SECOND_FIGURE_MS;
    const joined = follows ? symbols.indexOf(first.symbol + symbol) + 1 : 0;
    const digit = symbols.indexOf(symbol) + 1;
    if (first && joined) {
      const hasOwnStep = writeLink(first.before) !== first.after;
      (hasOwnStep ? game.amend : game.play)(() => enter(first.before, joined, isMark));
    } else if (digit) {
      const next = enter(position, digit, isMark);
      const time = event.timeStamp;
      previous.current = { symbol, cell, time, before: position, after: writeLink(next) };
      game.play(() => next);
    } else if (["Backspace", "Delete", "0", "."].includes(event.key)) {
      rub();
    } else {
      return false;
    }
    return true;
  };

  usePageEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = destination(event.key, symbols.length, cell);
    if (next !== undefined) cursor.moveTo(next);
    if (next !== undefined || type(event)) event.preventDefault();
  });

  const held = position.isEditing ? givenAt(position.puzzle, cell) : position.digits[cell];
  return {
    peers,
    press: (digit) =>
      digit === held && !isPencil ? rub() : game.play((now) => enter(now, digit, isPencil)),
    erase: rub,
  };
}
