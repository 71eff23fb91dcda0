import { useState } from "preact/hooks";
import { rulesLine } from "../choosing/RulesSummary";
import { texts } from "../i18n/language";
import { changeSeating, type Seating, takeFirstPen, type Write } from "./api";
import { useChange } from "./change";
import type { OpenSheet } from "./live";
import { Meanwhile } from "./Meanwhile";
import { peopleOf } from "./names";
import { SeatingForm } from "./SeatingForm";

interface Props {
  open: OpenSheet;
  onDone: () => void;
  onRestart: () => void;
}

function Form({ open, onDone, onRestart }: Props) {
  const t = texts().sheetKeeper;
  const { sheet } = open;
  const { next } = sheet;
  const { change, base, sending, failure } = useChange(open, onDone);
  const people = peopleOf(sheet).filter(Boolean);
  const stale = failure?.code === "stale";
  const overtaken = next && (stale || JSON.stringify(next) !== JSON.stringify(base.next));

  async function seat(id: string, body: Write & Seating) {
    const taken = sheet.you.keeper ? undefined : await takeFirstPen(id);
    return taken?.trouble ? taken : changeSeating(id, body);
  }

  return (
    <SeatingForm
      table={next}
      known={people}
      submit={overtaken ? t.meanwhile.applyMine : next ? t.apply : t.begin}
      sending={sending}
      failure={overtaken && stale ? undefined : failure}
      onSubmit={(seating) => change(seat, seating, overtaken ? sheet : base)}
    >
      {overtaken && (
        <>
          <Meanwhile>
            <p>{t.meanwhile.now([next.players.join(", "), t.dealer(next.dealer)].join(" · "))}</p>
            {JSON.stringify(next.rules) !== JSON.stringify(base.next?.rules) && <p>{rulesLine(next.rules)}</p>}
          </Meanwhile>
          <button type="button" class="button" data-drop-mine onClick={onRestart}>
            {t.meanwhile.startOver}
          </button>
        </>
      )}
    </SeatingForm>
  );
}

/** Changes a round's real table, or seats it at one for the first time. */
export function Reseating(props: Omit<Props, "onRestart">) {
  const [attempt, setAttempt] = useState(0);
  return <Form key={attempt} {...props} onRestart={() => setAttempt(attempt + 1)} />;
}
