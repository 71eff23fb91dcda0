import { Dialog } from "../ui/Dialog";
import { type Failure, Refusal } from "./sending";

interface Props {
  /** The title, and the caption of the button. */
  deed: string;
  question: string;
  /** What the question is about. */
  subject?: string;
  sending: boolean;
  failure?: Failure;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before a change that a stray thumb must not make. */
export function Confirm({ deed, question, subject, sending, failure, onConfirm, onClose }: Props) {
  return (
    <Dialog title={deed} onClose={onClose}>
      <div class="sheet-stack">
        <p>{question}</p>
        {subject && <b>{subject}</b>}
        <Refusal failure={failure} />
        <button type="button" class="button primary" data-confirm aria-disabled={sending} onClick={onConfirm}>
          {deed}
        </button>
      </div>
    </Dialog>
  );
}
