import type { JSX } from "preact";
import { Button } from "../parts/button.tsx";
import { Dialog } from "./dialog.tsx";

interface Props {
  question: string;
  /** What follows from saying yes. */
  children: string;
  /** The label of the button that says yes. */
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function ConfirmDialog({
  question,
  children,
  action,
  onConfirm,
  onClose,
}: Props): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{children}</p>
      <div class="row ends">
        <Button label="Cancel" onClick={onClose} />
        <Button look="primary" label={action} onClick={confirm} />
      </div>
    </Dialog>
  );
}
