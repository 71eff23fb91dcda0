import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { language, texts } from "../i18n/language";
import type { Asked } from "../net/useReply";
import { type Failure, reasonOf } from "../sheet/sending";
import { DeadEnd } from "../ui/Backdrop";
import { Choice } from "../ui/Choice";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import type { TournamentView } from "../wire";
import type { LiveTournament } from "./live";
import "../sheet/sheet-page.css";
import "./tournament.css";

export function explain(failure: Failure): string {
  const own: Partial<Record<string, string>> = { ...texts().tournament.refusals, ...texts().online.refusals };
  return failure.text?.[language.value] ?? own[failure.code ?? failure.trouble] ?? reasonOf(failure);
}

export function Alert({ children }: { children: ComponentChildren }) {
  return (
    <p class="sheet-refusal" role="alert" data-refusal>
      {children}
    </p>
  );
}

export function Refusal({ failure }: { failure?: Failure }) {
  return failure ? <Alert>{explain(failure)}</Alert> : null;
}

/** Stands in for a tournament that has not come, or is no more. */
export function Missing({ live }: { live: Asked<unknown> }) {
  const t = texts().tournament;
  if (live.trouble === "unknownTable") return <DeadEnd title={t.missing} advice={t.missingAdvice} />;
  if (live.trouble === "notSeated") return <DeadEnd title={t.notOrganiser} advice={t.notOrganiserAdvice} />;
  return (
    <Page title={t.tournament}>
      <Pending asked={live} />
    </Page>
  );
}

/** The view, unless `Missing` must stand in for it. */
export function shownOf({ body, trouble }: LiveTournament): TournamentView | undefined {
  return trouble === "unknownTable" || trouble === "notSeated" ? undefined : body;
}

export function Behind({ live }: { live: LiveTournament }) {
  return live.trouble ? <Alert>{texts().tournament.behind}</Alert> : null;
}

type FieldProps = { label: string; value: string; onText: (text: string) => void } & Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "name" | "required" | "maxLength" | "min" | "max" | "disabled" | "placeholder"
>;

/** One with a `max` takes a whole number. */
export function Field({ label, onText, ...input }: FieldProps) {
  const id = useId();
  const onInput = (event: { currentTarget: HTMLInputElement }) => onText(event.currentTarget.value);
  const all = { ...input, id, class: "sheet-input", autocomplete: "off", onInput };
  return (
    <label class="tournament-field" for={id}>
      {label}
      {input.max ? <input {...all} type="number" /> : <input {...all} />}
    </label>
  );
}

export function Submit({ sending, children }: { sending: boolean; children: ComponentChildren }) {
  return (
    <button type="submit" class="button primary" aria-disabled={sending}>
      {children}
    </button>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ComponentChildren }) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="sheet-stack" onSubmit={submit}>
      {children}
    </form>
  );
}

interface RoundChoiceProps {
  view: TournamentView;
  value: number;
  onChange: (round: number) => void;
}

export function RoundChoice({ view: { drawn }, value, onChange }: RoundChoiceProps) {
  const t = texts().tournament;
  if (drawn.length < 2) return null;
  const options = Object.fromEntries(drawn.map(({ number }) => [number, t.round(number)]));
  return <Choice label={t.rounds} options={options} value={`${value}`} onChange={(to) => onChange(Number(to))} bare />;
}
