import { Eraser, Redo2, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../state/use-game.ts";
import { Button } from "./button.tsx";

interface Props {
  game: Game;
  erase(): void;
  /** The view's own tools. */
  children: ComponentChildren;
}

/** The row under the keypad. */
export function Tools({ game, erase, children }: Props): JSX.Element {
  return (
    <div class="tools">
      <Button
        look="tool"
        icon={Undo2}
        label="Undo"
        isDisabled={!game.canUndo}
        onClick={game.undo}
      />
      <Button
        look="tool"
        icon={Redo2}
        label="Redo"
        isDisabled={!game.canRedo}
        onClick={game.redo}
      />
      <Button look="tool" icon={Eraser} label="Erase" onClick={erase} />
      {children}
    </div>
  );
}
