import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, type Calls, Refusal } from "./client.ts";

/** How long an old answer may stand in for the next. */
const LINGER_MS = 150;

/** When the engine does not load, every job fails, shown or not. So one retry is for them all. */
const retries = new EventTarget();
const retryAll = (): boolean => retries.dispatchEvent(new Event("retry"));

export type Job<T> =
  | { state: "idle"; reply?: undefined }
  | { state: "working"; reply?: undefined; cancel: () => void }
  | { state: "cancelled"; reply?: undefined; retry: () => void }
  | { state: "failed"; reply?: undefined; cause: string; retry?: () => void }
  | { state: "done"; reply: T };

/**
 * The engine's answer to `request`, if there is one. A request that changes is cancelled and asked
 * anew, so an answer is never shown for any other.
 */
export function useJob<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name]["request"] | undefined,
): Job<Calls[Name]["reply"]> {
  const key = JSON.stringify(request) as string | undefined;
  const [ended, setEnded] = useState<{ key?: string; job: Job<Calls[Name]["reply"]> }>();
  const known = ended?.key === key ? ended?.job : undefined;
  const isOpen = known === undefined;

  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    setEnded(undefined);
    if (key === undefined) return undefined;
    const controller = new AbortController();
    const end = (job: Job<Calls[Name]["reply"]>): void => {
      if (!controller.signal.aborted) setEnded({ key, job });
    };
    ask(name, JSON.parse(key), controller.signal).then(
      (reply) => end({ state: "done", reply }),
      (error: Error) =>
        end({
          state: "failed",
          cause: error.message,
          retry: error instanceof Refusal ? undefined : retryAll,
        }),
    );
    return () => controller.abort();
  }, [name, key, isOpen]);

  useLayoutEffect(() => {
    if (known?.state !== "failed") return undefined;
    const reopen = (): void => setEnded(undefined);
    retries.addEventListener("retry", reopen);
    return () => retries.removeEventListener("retry", reopen);
  }, [known]);

  if (key === undefined) return { state: "idle" };
  const retry = (): void => setEnded(undefined);
  const cancel = (): void => setEnded({ key, job: { state: "cancelled", retry } });
  return known ?? { state: "working", cancel };
}

/** Whether a wait has gone on long enough to be shown. */
export function useLate(isWaiting: boolean): boolean {
  const [isLate, setLate] = useState(false);
  useLayoutEffect(() => {
    setLate(false);
    const timer = isWaiting ? window.setTimeout(() => setLate(true), LINGER_MS) : undefined;
    return () => window.clearTimeout(timer);
  }, [isWaiting]);
  return isWaiting && isLate;
}

/** `job`, except that an answer lingers for a moment, so that typing makes nothing blink. */
export function useSteady<T>(job: Job<T>): Job<T> {
  const shown = useRef(job);
  const isWorking = job.state === "working";
  const isLate = useLate(isWorking);
  if (!isWorking || isLate || shown.current.state !== "done") shown.current = job;
  return shown.current;
}
