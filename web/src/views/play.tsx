/** Solving by hand. */

import { CheckCheck, Grid3x3, PartyPopper, Pencil, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/board.tsx";
import type { Scene } from "../board/scene.ts";
import { ConfirmDialog } from "../dialogs/confirm.tsx";
import { useJob, useSteady } from "../engine/use-job.ts";
import { Button } from "../parts/button.tsx";
import { Keypad } from "../parts/keypad.tsx";
import { Tools } from "../parts/tools.tsx";
import { tintsOf, VerdictCard } from "../parts/verdict.tsx";
import { fill, givenAt, hasProgress, marksAt, type Position } from "../state/position.ts";
import { useKept } from "../state/use-kept.ts";
import { usePageEvent } from "../state/use-page-event.ts";
import { HintCard, useHint } from "./hint.tsx";
import { useEntry } from "./use-entry.ts";
import type { ViewProps } from "./view.ts";

function restarted(position: Position): Position {
  const blanks = position.digits.map(() => 0);
  return fill(position, { digits: blanks, marks: blanks });
}

export function Play(props: ViewProps): JSX.Element {
  const { game, cursor, assessment } = props;
  const { position } = game;
  const { puzzle, digits, marks } = position;
  const { solution, rating } = assessment;
  const [isPencil, setPencil] = useKept<boolean>("pencil", false);
  const [wantsMarks, setWantsMarks] = useState(false);
  const [isAskingToSolve, setAskingToSolve] = useState(false);
  const entry = useEntry(props, isPencil);
  const hinting = useHint(game, entry.play);
  const inspection = useJob("inspect", { puzzle, written: { digits, marks } });
  const { clashes = [], isSolved = false } = useSteady(inspection).reply ?? {};

  usePageEvent("keydown", (event) => {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key === " " && !isOnButton) setPencil(!isPencil);
    else if (event.key === "?" && solution && !isSolved) hinting.advance();
    else if (event.key === "Escape") hinting.close();
    else return;
    event.preventDefault();
  });

  const filled = digits.map((digit, cell) => givenAt(puzzle, cell) || digit);
  const accent = filled[cursor.cell];
  const scene: Scene = {
    digits,
    marks: marks.map((_, cell) => marksAt(position, cell)),
    accent,
    tints: [
      ["peer", entry.peers],
      ["twin", accent ? [...filled.keys()].filter((cell) => filled[cell] === accent) : []],
      ...tintsOf(puzzle.box, assessment),
      ["clash", clashes],
    ],
  };
  // The engine may not have answered for the last change yet, so the wish waits for it.
  useLayoutEffect(() => {
    if (!wantsMarks || !inspection.reply) return;
    setWantsMarks(false);
    game.play((now) => fill(now, { marks: inspection.reply.open }));
  });

  return (
    <>
      <Board
        puzzle={puzzle}
        scene={isSolved ? { digits, marks } : hinting.drawOn(scene)}
        cursor={cursor}
      />
      <div class="panel">
        <Keypad
          position={position}
          marks={accent ? 0 : scene.marks[cursor.cell]}
          isPencil={isPencil}
          onPress={entry.press}
        />
        <Tools game={game} erase={entry.erase}>
          <Button
            look="tool"
            icon={Pencil}
            label="Pencil"
            isPressed={isPencil}
            onClick={() => setPencil(!isPencil)}
          />
          <Button
            look="tool"
            icon={Grid3x3}
            label="Fill marks"
            onClick={() => setWantsMarks(true)}
          />
        </Tools>
        <div class="told" role="status">
          {isSolved && (
            <section class="card verdict unique solved">
              <h3>
                <PartyPopper aria-hidden="true" /> Solved
              </h3>
              <p>Every row, column and box holds each digit once.</p>
            </section>
          )}
        </div>
        {solution && !isSolved && <HintCard hinting={hinting} />}
        {!(solution && rating.state === "done") && <VerdictCard puzzle={puzzle} {...assessment} />}
        <div class="row ends">
          <Button
            look="quiet"
            icon={RotateCcw}
            label="Start again"
            isDisabled={!hasProgress(position)}
            onClick={() => game.play(restarted)}
          />
          <Button
            look="quiet"
            icon={CheckCheck}
            label="Solve"
            isDisabled={!solution || isSolved}
            onClick={() => setAskingToSolve(true)}
          />
        </div>
      </div>
      {isAskingToSolve && (
        <ConfirmDialog
          question="Show the solution?"
          action="Show it"
          onConfirm={() => game.play((now) => fill(restarted(now), { digits: solution }))}
          onClose={() => setAskingToSolve(false)}
        >
          This fills in every cell. Undo brings your game back.
        </ConfirmDialog>
      )}
    </>
  );
}
