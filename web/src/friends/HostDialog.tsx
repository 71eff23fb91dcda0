import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { settledChoice, useChosenRules } from "../choosing/chosen";
import { RulesSummary } from "../choosing/RulesSummary";
import { texts } from "../i18n/language";
import { hostTable } from "../net/seats";
import { keepTicket } from "../net/tickets";
import { Offer } from "../public/Offer";
import { navigate } from "../router";
import { level } from "../settings";
import { Choice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import type { Rules } from "../wire";
import { NameForm } from "./NameForm";
import { Signpost } from "./Signpost";

interface Props {
  /** The score sheet whose season the table joins, with its keeper's token unless the cookie stands for him. */
  round?: { sheet: string; token?: string; rules: Rules };
  onClose: () => void;
}

/** Opens a table for friends, with the round's rules or those that are chosen on the first screen. */
export function HostDialog({ round, onClose }: Props) {
  const t = texts().friends;
  const chosenRules = useChosenRules();
  const rules = round?.rules ?? chosenRules;
  const [clock, setClock] = useState("0");
  const [chairs, setChairs] = useState(4);
  const hints = useSignal(false);
  const clocks: Record<string, string> = { 0: t.noClock, 15: "15 s", 30: "30 s", 60: "60 s" };

  async function open(name: string) {
    const reply = await hostTable(
      {
        name,
        chairs,
        clock: Number(clock),
        hints: hints.value,
        level: level.value,
        rules: round?.rules ?? (await settledChoice()),
      },
      round,
    );
    if (reply.trouble) return reply;
    keepTicket(reply.body);
    navigate(`/t/${reply.body.table}`);
    return undefined;
  }

  return (
    <Dialog title={t.withFriends} onClose={onClose}>
      {!round && <Offer />}
      <NameForm submit={t.openTable} onName={open}>
        <label class="friends-field friends-size">
          {t.size}
          <select name="chairs" value={chairs} onChange={(event) => setChairs(Number(event.currentTarget.value))}>
            {[4, 5, 6, 7].map((size) => (
              <option key={size}>{size}</option>
            ))}
          </select>
        </label>
        <Choice label={t.clock} options={clocks} value={clock} onChange={setClock} />
        <Switch label={t.allowHints} setting={hints} />
        {rules && <RulesSummary rules={rules} />}
      </NameForm>
      {!round && (
        <Signpost href="/tournament" question={texts().tournament.moreTables} answer={texts().tournament.hold} />
      )}
    </Dialog>
  );
}
