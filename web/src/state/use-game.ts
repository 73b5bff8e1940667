import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { amend, canRedo, canUndo, current, type History, push, redo, undo } from "./history.ts";
import { readLink } from "./link.ts";
import type { Position } from "./position.ts";
import { type Save, showInTab } from "./saves.ts";
import { advance, arrive, catchUp, follow, open, resumePlaying, type Session } from "./session.ts";

export type Change = (position: Position) => Position;

export interface Game extends Session {
  position: Position;
  /** The position as the fragment of a link. */
  link: string;
  /** How many times another position has been opened. */
  arrivals: number;
  canUndo: boolean;
  canRedo: boolean;
  /** Makes a change that can be undone. */
  play(change: Change): void;
  /** Makes a change as part of the last one. */
  amend(change: Change): void;
  undo(): void;
  redo(): void;
  /** Leaves this game, which stays saved. */
  open(position: Position): void;
  resume(save: Save): void;
  /** Forgets the bad link and the offer to resume. */
  dismiss(): void;
}

/** The position and its history, kept in step with the address and the browser's storage. */
export function useGame(): Game {
  const [session, setSession] = useState(arrive);
  const [arrivals, setArrivals] = useState(Number(session.isOpened ?? false));
  // Two changes can come before the next render, and each is saved as it is made.
  const newest = useRef(session);
  const [actions] = useState(() => {
    const go = (next: Session): void => {
      newest.current = next;
      setSession(next);
    };
    const goTo = (next: Session): void => {
      if (next.save !== newest.current.save) setArrivals((count) => count + 1);
      go(next);
    };
    const update = (next: (now: History) => History): void =>
      go(advance(newest.current, next(newest.current.save)));
    return {
      play: (change: Change) => update((now) => push(now, change(readLink(current(now))))),
      amend: (change: Change) => update((now) => amend(now, change(readLink(current(now))))),
      undo: () => update(undo),
      redo: () => update(redo),
      open: (position: Position) => goTo(open(position)),
      resume: (save: Save) => goTo(resumePlaying(save)),
      dismiss: () => go({ ...newest.current, badLink: undefined, resumable: undefined }),
      follow: () => goTo(follow(newest.current)),
      catchUp: () => go(catchUp(newest.current)),
    };
  });

  // After a bad link too, which puts the board's own link back in the address.
  useLayoutEffect(() => showInTab(session.save), [session]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    window.addEventListener("hashchange", actions.follow, listening);
    window.addEventListener("storage", actions.catchUp, listening);
    return () => listening.abort();
  }, [actions]);

  const link = current(session.save);
  return {
    ...session,
    ...actions,
    position: useMemo(() => readLink(link), [link]),
    link,
    arrivals,
    canUndo: canUndo(session.save),
    canRedo: canRedo(session.save),
  };
}
