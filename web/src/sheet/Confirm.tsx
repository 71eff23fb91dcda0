import type { Reply } from "../net/api";
import { Dialog } from "../ui/Dialog";
import type { Sheet } from "./protocol";
import { Refusal, useSending } from "./sending";

interface Props {
  /** The title, and the caption of the button. */
  deed: string;
  question: string;
  /** What the question is about. */
  subject?: string;
  ask: () => Promise<Reply<Sheet>>;
  onDone: (sheet: Sheet) => void;
  onClose: () => void;
}

/** Asks before a change that a stray thumb must not make. */
export function Confirm({ deed, question, subject, ask, onDone, onClose }: Props) {
  const { send, sending, failure } = useSending(onDone);
  return (
    <Dialog title={deed} onClose={onClose}>
      <div class="sheet-stack">
        <p>{question}</p>
        {subject && <b>{subject}</b>}
        <Refusal failure={failure} />
        <button type="button" class="button primary" data-confirm aria-disabled={sending} onClick={() => send(ask)}>
          {deed}
        </button>
      </div>
    </Dialog>
  );
}
