import type { JSX } from "preact";

export const TABS = {
  play: "Play",
  edit: "Edit",
  walkthrough: "Explain",
  watch: "Watch it think",
} as const;
export type Tab = keyof typeof TABS;

const ORDER = Object.keys(TABS) as Tab[];

export function Tabs({ current, choose }: { current: Tab; choose(tab: Tab): void }): JSX.Element {
  // Arrows move only the focus. A player who meant to move the cursor must not land under Edit.
  const step = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const focused = ORDER.findIndex((tab) => document.activeElement?.id === `tab-${tab}`);
    const next = by && ORDER.at((focused + by) % ORDER.length);
    if (!next) return;
    event.preventDefault();
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="View" onKeyDown={step}>
      {ORDER.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === current}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => choose(tab)}
        >
          {TABS[tab]}
        </button>
      ))}
    </div>
  );
}
