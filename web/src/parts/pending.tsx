import type { JSX } from "preact";
import type { Job } from "../engine/use-job.ts";
import { Button } from "./button.tsx";

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A cause, as the engine words it, made into a sentence. */
export const sentence = (cause: string): string =>
  capitalise(cause.endsWith(".") ? cause : `${cause}.`);

export function Busy({ doing, cancel }: { doing: string; cancel(): void }): JSX.Element {
  return (
    <div class="pending busy">
      <span class="spinner" />
      <p>{doing}…</p>
      <Button label="Cancel" onClick={cancel} />
    </div>
  );
}

export function Problem({ children }: { children: string }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

/** Stands in for a job's answer until there is one. */
export function Pending({ job, doing }: { job: Job<unknown>; doing: string }): JSX.Element | null {
  switch (job.state) {
    case "working":
      return <Busy doing={doing} cancel={job.cancel} />;
    case "cancelled":
      return (
        <div class="pending">
          <p>{doing} was cancelled.</p>
          <Button label="Try again" onClick={job.retry} />
        </div>
      );
    case "failed":
      return (
        <div class="pending">
          <Problem>{sentence(job.cause)}</Problem>
          {job.retry && <Button label="Try again" onClick={job.retry} />}
        </div>
      );
    default:
      return null;
  }
}
