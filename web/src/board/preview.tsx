/** A small picture of a position, for a list. */

import type { JSX } from "preact";
import { givenAt, type Position, sizeOf, spell } from "../state/position.ts";
import { CELL, centreOf, gridLines } from "./geometry.ts";

export function Preview({ position: { puzzle, digits } }: { position: Position }): JSX.Element {
  const width = sizeOf(puzzle.box) * CELL;
  const text = (written: number, cell: number): JSX.Element | false => {
    const given = givenAt(puzzle, cell);
    return (
      (given || written) > 0 && (
        <text
          key={cell}
          class={given ? "digit given" : "digit written"}
          {...centreOf(puzzle.box, cell)}
        >
          {spell(puzzle, given || written)}
        </text>
      )
    );
  };
  return (
    <svg class="preview" viewBox={`0 0 ${width} ${width}`} font-size="84" aria-hidden="true">
      <path class="rule" d={gridLines(width, ...puzzle.box)} />
      {digits.map(text)}
    </svg>
  );
}
