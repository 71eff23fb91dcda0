import { texts } from "../../i18n/language";
import { Choice } from "../../ui/Choice";
import type { OnlineForm, OnlineView } from "../../wire";

/** How a tournament is played. */
export interface Way {
  kind: "cards" | "online" | "duplicate";
  clock: number;
  apart: boolean;
}

export function wayOf(online?: OnlineView): Way {
  const kind = !online ? "cards" : online.duplicate ? "duplicate" : "online";
  return { kind, clock: online?.clock ?? 30, apart: !!online?.apart };
}

/** What the form does not ask stays as it was. */
export function onlineOf({ kind, clock, apart }: Way, was?: OnlineView): OnlineForm | undefined {
  const duplicate = kind === "duplicate";
  return kind === "cards"
    ? undefined
    : { clock, duplicate, apart: duplicate && apart, pace: was?.pace, pause: was?.pause };
}

interface Props {
  way: Way;
  /** An online tournament does not go back to real cards. */
  online: boolean;
  onChange: (way: Way) => void;
}

export function WayFields({ way, online, onChange }: Props) {
  const t = texts().online;
  const { cards, ...others } = t.kinds;
  const kinds: Record<string, string> = online ? others : { cards, ...others };
  const clocks = Object.fromEntries([15, 30, 60, way.clock].map((seconds) => [seconds, `${seconds} s`]));
  return (
    <>
      <div>
        <Choice
          label={t.kind}
          options={kinds}
          value={way.kind}
          onChange={(kind) => onChange({ ...way, kind: kind as Way["kind"] })}
        />
        {way.kind !== "cards" && <p class="choice-note">{t.kindNotes[way.kind]}</p>}
      </div>
      {way.kind === "duplicate" && (
        <div>
          <Choice
            label={t.seating}
            options={t.seatings}
            value={way.apart ? "apart" : "together"}
            onChange={(seating) => onChange({ ...way, apart: seating === "apart" })}
          />
          <p class="choice-note">{way.apart ? t.apartTerms : t.togetherTerms}</p>
        </div>
      )}
      {way.kind !== "cards" && (
        <Choice
          label={texts().friends.clock}
          options={clocks}
          value={`${way.clock}`}
          onChange={(clock) => onChange({ ...way, clock: Number(clock) })}
        />
      )}
    </>
  );
}
