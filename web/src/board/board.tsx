/** The board: a drawing, under a clear table that takes focus and speaks for it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Puzzle, range, sizeOf } from "../state/position.ts";
import { Drawing } from "./drawing.tsx";
import { describe, type Scene, tintsByCell } from "./scene.ts";

export interface Cursor {
  cell: number;
  moveTo(cell: number): void;
  /** Whether the board is enlarged, and scrolls to follow the cursor. */
  isZoomed: boolean;
}

interface Props {
  puzzle: Puzzle;
  scene: Scene;
  cursor: Cursor;
  isReadOnly?: boolean;
}

/** Where a key takes the cursor, if anywhere. */
export function destination(key: string, size: number, cell: number): number | undefined {
  const [row, column, last] = [Math.floor(cell / size), cell % size, size - 1];
  const moves: Record<string, [number, number]> = {
    ArrowUp: [(row + last) % size, column],
    ArrowDown: [(row + 1) % size, column],
    ArrowLeft: [row, (column + last) % size],
    ArrowRight: [row, (column + 1) % size],
    Home: [row, 0],
    End: [row, last],
  };
  const move = moves[key];
  return move && move[0] * size + move[1];
}

/** Gives the keyboard to the cell under the cursor. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>("td[tabindex='0']")?.focus({ preventScroll: true });
}

export function Board({ puzzle, scene, cursor, isReadOnly = false }: Props): JSX.Element {
  const size = sizeOf(puzzle.box);
  const tints = tintsByCell(scene);
  const table = useRef<HTMLTableElement>(null);

  useLayoutEffect(() => {
    const cell = table.current?.querySelectorAll("td")[cursor.cell];
    if (cursor.isZoomed) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (table.current?.contains(document.activeElement)) focusBoard();
  }, [cursor.cell, cursor.isZoomed]);

  const move = (event: KeyboardEvent): void => {
    const cell = destination(event.key, size, cursor.cell);
    if (cell === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    cursor.moveTo(cell);
  };

  const numbers = range(size).map((index) => <span key={index}>{index + 1}</span>);
  return (
    <div class={cursor.isZoomed ? "board zoomed" : "board"}>
      <div class="numbers across" aria-hidden="true">
        {numbers}
      </div>
      <div class="numbers down" aria-hidden="true">
        {numbers}
      </div>
      <div class="sheet">
        <Drawing puzzle={puzzle} scene={scene} />
        <table
          ref={table}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own grid pattern
          role="grid"
          aria-label={`${size} by ${size} board`}
          aria-readonly={isReadOnly}
          onKeyDown={move}
        >
          <tbody>
            {range(size).map((row) => (
              <tr key={row}>
                {range(size)
                  .map((column) => row * size + column)
                  .map((cell) => (
                    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, it is a gridcell
                    <td
                      key={cell}
                      tabIndex={cell === cursor.cell ? 0 : -1}
                      aria-selected={!isReadOnly && cell === cursor.cell}
                      aria-label={describe(puzzle, scene, cell, tints.get(cell))}
                      onFocus={() => cell === cursor.cell || cursor.moveTo(cell)}
                    />
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
