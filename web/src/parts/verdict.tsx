/** Whether the puzzle is sound, and how hard it is. */

import { CircleCheck, CircleX, Split } from "lucide-preact";
import type { JSX } from "preact";
import type { Scene } from "../board/scene.ts";
import type { Rating, Verdict } from "../engine/protocol.ts";
import { type Job, useJob, useSteady } from "../engine/use-job.ts";
import { type Box, indexOf, isEmpty, type Puzzle, sizeOf } from "../state/position.ts";
import { capitalise, Pending } from "./pending.tsx";

export interface Assessment {
  verdict: Job<Verdict>;
  rating: Job<Rating | null>;
  /** Unlike the rest, it never lingers from an earlier puzzle. */
  solution: readonly number[] | undefined;
}

export function useAssessment(puzzle: Puzzle): Assessment {
  const verdict = useJob("verdict", isEmpty(puzzle) ? undefined : puzzle);
  const solution = verdict.reply?.kind === "unique" ? verdict.reply.solution : undefined;
  const rating = useJob("rate", solution && puzzle);
  return { verdict: useSteady(verdict), rating, solution };
}

const KINDS = {
  unique: { Icon: CircleCheck, heading: "One solution" },
  multiple: { Icon: Split, heading: "Several solutions" },
  none: { Icon: CircleX, heading: "No solution" },
};

/** The cells that a verdict points to. */
export function tintsOf(box: Box, verdict: Verdict | undefined): NonNullable<Scene["tints"]> {
  if (!verdict || verdict.kind === "unique") return [];
  const cells = verdict.cells.map((cell) => indexOf(box, cell));
  return [[verdict.kind === "none" ? "blamed" : "differs", cells]];
}

export function VerdictBadge({ verdict, rating }: Assessment): JSX.Element | null {
  if (!verdict.reply) return null;
  const { kind } = verdict.reply;
  const rated =
    rating.reply && `${capitalise(rating.reply.level)} · ${rating.reply.rating.toFixed(1)}`;
  return <span class={`badge ${rated ? "rated" : kind}`}>{rated || KINDS[kind].heading}</span>;
}

function tellRating(puzzle: Puzzle, rating: Rating | null): string {
  if (!rating) return "Unrated: at some point, no technique applies.";
  if (!rating.technique) return "The grid is already full.";
  const caveat = sizeOf(puzzle.box) === 9 ? "" : " Only 9×9 ratings are calibrated.";
  return `Rated ${rating.rating.toFixed(1)}, ${rating.level}. Hardest technique: ${rating.technique}.${caveat}`;
}

export function VerdictCard(props: Assessment & { puzzle: Puzzle }): JSX.Element {
  const { puzzle, verdict, rating } = props;
  const kind = verdict.reply && KINDS[verdict.reply.kind];
  return (
    <section
      class={`card verdict ${verdict.reply?.kind ?? ""}`}
      aria-label="Verdict"
      aria-live="polite"
    >
      {verdict.state === "idle" && (
        <p class="aside">
          The grid is empty. Paste a puzzle, or enter givens under Edit, where each is checked as
          you go.
        </p>
      )}
      <Pending job={verdict} doing="Checking" />
      {kind && (
        <h3>
          <kind.Icon aria-hidden="true" /> {kind.heading}
        </h3>
      )}
      {verdict.reply && verdict.reply.kind !== "unique" && <p>{verdict.reply.text}</p>}
      {rating.state === "done" && <p>{tellRating(puzzle, rating.reply)}</p>}
      <Pending job={rating} doing="Rating" />
    </section>
  );
}
