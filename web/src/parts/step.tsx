import type { JSX } from "preact";
import type { Figure, Role } from "../engine/protocol.ts";

const MEANINGS: [Role, string][] = [
  ["pattern", "pattern"],
  ["guardian", "one must hold"],
  ["on", "taken as true"],
  ["off", "taken as false"],
  ["removed", "removed"],
  ["placed", "placed"],
];

/** A step in words, and the key to its drawing. */
export function Step({ figure }: { figure: Figure }): JSX.Element {
  const drawn = MEANINGS.filter(([role]) =>
    figure.marks.some(({ kind, of }) => kind === "highlight" && of[2] === role),
  );
  return (
    <div class="step">
      <h3>
        {figure.title} <span class="badge">{figure.rating.toFixed(1)}</span>
      </h3>
      <p>{figure.sentence}</p>
      {figure.details.length > 0 && (
        <ul class="details">
          {figure.details.map(({ depth, text }, index) => (
            <li key={index} style={{ "--depth": depth }}>
              {text}
            </li>
          ))}
        </ul>
      )}
      <ul class="legend" aria-hidden="true">
        {drawn.map(([role, meaning]) => (
          <li key={role} class={`spot ${role}`}>
            {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
