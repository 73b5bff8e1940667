/** The whole solution, a step at a time. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { type Scene, sceneOf } from "../board/scene.ts";
import type { Explanation } from "../engine/protocol.ts";
import { useJob } from "../engine/use-job.ts";
import { Pending } from "../parts/pending.tsx";
import { Step } from "../parts/step.tsx";
import { Transport } from "../parts/transport.tsx";
import { tintsOf, VerdictCard } from "../parts/verdict.tsx";
import { useProgress } from "../state/use-kept.ts";
import type { ViewProps } from "./view.ts";

interface StepsProps {
  explanation: Explanation;
  at: number;
  goTo(at: number): void;
}

function Steps({ explanation: { figures, passages, summary }, at, goTo }: StepsProps): JSX.Element {
  const figure = figures[at];
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls: scrolling the page to it would hide the step.
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (row && list.current) list.current.scrollTop = row.offsetTop - list.current.clientHeight / 3;
  });
  const jumpTo = (step: number): void => {
    goTo(step);
    list.current?.parentElement?.firstElementChild?.scrollIntoView({ block: "nearest" });
  };
  const caption = figure ? `Step ${at + 1} of ${figures.length}` : "The end";
  return (
    <>
      <Transport unit="step" at={at} last={figures.length} caption={caption} goTo={goTo} />
      <section class="card current" aria-label="Step" aria-live="polite">
        {figure ? <Step figure={figure} /> : <p>{summary}</p>}
      </section>
      <ol ref={list} class="card list" aria-label="All steps" hidden={figures.length === 0}>
        {passages.map(({ start, end, title, rating }) => (
          <li key={start}>
            <button
              type="button"
              aria-current={at >= start && at < end}
              onClick={() => jumpTo(start)}
            >
              <span class="aside number">{start + 1}</span>
              <span class="grow">{end - start > 1 ? `${end - start} singles` : title}</span>
              <span class="aside">{rating.toFixed(1)}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Walkthrough({ game, cursor, assessment }: ViewProps): JSX.Element {
  const { puzzle } = game.position;
  const job = useJob("explain", assessment.solution && puzzle);
  const [at, goTo] = useProgress("step", JSON.stringify(puzzle));
  const marks = job.reply?.figures[at]?.marks ?? job.reply?.end;
  const bare: Scene = {
    digits: [],
    marks: [],
    tints: tintsOf(puzzle.box, assessment.verdict.reply),
  };
  return (
    <>
      <Board
        puzzle={puzzle}
        scene={marks ? sceneOf(puzzle.box, marks) : bare}
        cursor={cursor}
        isReadOnly
      />
      <div class="panel">
        {!assessment.solution && (
          <>
            <VerdictCard puzzle={puzzle} {...assessment} />
            <p class="aside">Only a puzzle with exactly one solution can be explained.</p>
          </>
        )}
        <Pending job={job} doing="Working out the steps" />
        {job.reply && <Steps explanation={job.reply} at={at} goTo={goTo} />}
      </div>
    </>
  );
}
