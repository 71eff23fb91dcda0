import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { call } from "../net/api";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import type { Entrant, EntrantRequest, Penalty } from "../wire";
import { asOrganiser } from "./api";
import { parsePoints, pointsIn } from "./facts";
import type { OpenTournament } from "./live";
import { Field, Form, Refusal, Submit } from "./parts";
import { useWrite } from "./write";

interface Props {
  open: OpenTournament;
  entrant: Entrant;
  onClose: () => void;
}

const partsFor = ({ open, entrant }: Props) => asOrganiser(open.id, { entrant: entrant.number });

const amend = (props: Props) => (body: EntrantRequest) =>
  call("PUT /api/tournaments/{tournament}/entrants/{entrant}", { ...partsFor(props), body });

const substitute = (props: Props) => (body: { name: string; club: string }) =>
  call("POST /api/tournaments/{tournament}/entrants/{entrant}/substitute", { ...partsFor(props), body });

/** The same person's name mended, or another person's. */
function Naming(props: Props & { another: boolean }) {
  const t = texts().tournament;
  const { open, entrant, another, onClose } = props;
  const [name, setName] = useState(another ? "" : entrant.name);
  const [club, setClub] = useState(another ? "" : (entrant.club ?? ""));
  const { write, sending, failure } = useWrite(open, onClose);
  return (
    <Form onSubmit={() => write({ name, club }, another ? substitute(props) : amend(props))}>
      <p>{another ? t.substituteAdvice(entrant.name) : t.renameAdvice}</p>
      <Field label={t.entrantName} name="name" required value={name} onText={setName} />
      <Field label={t.club} name="club" maxLength={60} value={club} onText={setClub} />
      <Refusal failure={failure} />
      <Submit sending={sending}>{another ? t.substitute : t.save}</Submit>
    </Form>
  );
}

function Leaving(props: Props) {
  const t = texts().tournament;
  const { open, entrant, onClose } = props;
  // The button keeps its meaning, whatever another organiser does meanwhile.
  const [out] = useState(!entrant.out);
  const { write, sending, failure } = useWrite(open, onClose);
  const table = open.view.drawn.at(-1)?.tables.find(({ entrants }) => entrants.includes(entrant.number));
  const playing = table?.stage === "waiting" || table?.stage === "playing";
  const needed = table && playing && table.entrants.length - (table.left?.length ?? 0) === 4;
  return (
    <Form onSubmit={() => write({ out }, amend(props))}>
      <p>{out ? t.dropOutAdvice : t.comeBackAdvice}</p>
      {out && needed && <p class="friends-warning">{t.neededAt(table.number)}</p>}
      <Refusal failure={failure} />
      <Submit sending={sending}>{out ? t.dropOut : t.comeBack}</Submit>
    </Form>
  );
}

function Lifting({ open, penalty: { number, points, reason } }: { open: OpenTournament; penalty: Penalty }) {
  const { write, sending, failure } = useWrite(open);
  function lift() {
    write({}, ({ id }) =>
      call("DELETE /api/tournaments/{tournament}/penalties/{penalty}", {
        ...asOrganiser(open.id, { penalty: number }),
        query: {},
        id,
      }),
    );
  }
  return (
    <>
      <p class="picked-file" data-penalty>
        <span>
          <b>{pointsIn(open.view)(-points)}</b> {reason}
        </span>
        <button type="button" class="button" aria-disabled={sending} onClick={lift}>
          {texts().tournament.lift}
        </button>
      </p>
      <Refusal failure={failure} />
    </>
  );
}

function Penalising({ open, entrant, onClose }: Props) {
  const t = texts().tournament;
  const [kind, setKind] = useState<keyof typeof t.penaltyKinds>("penalty");
  const [typed, setTyped] = useState("");
  const [reason, setReason] = useState("");
  const [mistyped, setMistyped] = useState(false);
  const { write, sending, failure } = useWrite(open, onClose);
  function save() {
    // Whether he types 10 or −10, the choice above says which way it goes.
    const size = Math.abs(parsePoints(typed, open.view) ?? 0);
    setMistyped(size === 0);
    if (size === 0) return;
    write({ entrant: entrant.number, points: kind === "penalty" ? size : -size, reason }, (body) =>
      call("POST /api/tournaments/{tournament}/penalties", { ...asOrganiser(open.id), body }),
    );
  }
  return (
    <Form onSubmit={save}>
      {open.view.penalties?.map(
        (penalty) =>
          penalty.entrant === entrant.number && <Lifting key={penalty.number} open={open} penalty={penalty} />,
      )}
      <Choice label={t.penalty} options={t.penaltyKinds} value={kind} onChange={setKind} bare />
      <Field label={t.points} name="points" required value={typed} onText={setTyped} />
      <Field label={t.reason} name="reason" required maxLength={100} value={reason} onText={setReason} />
      <Refusal failure={mistyped ? { trouble: "refused", code: "bad_penalty" } : failure} />
      <Submit sending={sending}>{t.save}</Submit>
    </Form>
  );
}

/** All that the organiser can do about one entrant. */
export function EntrantDialog(props: Props) {
  const t = texts().tournament;
  const { entrant, onClose } = props;
  const [deed, setDeed] = useState<keyof typeof t.entrantDeeds>("name");
  return (
    <Dialog title={`${entrant.number} · ${entrant.name}`} onClose={onClose}>
      <div class="sheet-stack">
        <Choice label={t.more} options={t.entrantDeeds} value={deed} onChange={setDeed} bare />
        {(deed === "name" || deed === "substitute") && <Naming key={deed} {...props} another={deed === "substitute"} />}
        {deed === "penalty" && <Penalising {...props} />}
        {deed === "out" && <Leaving {...props} />}
      </div>
    </Dialog>
  );
}
