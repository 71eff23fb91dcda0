import type { ComponentChildren } from "preact";
import { texts } from "../i18n/language";
import { playerName, suitName } from "../i18n/words";
import { type Aid, aids } from "../settings";
import { seatAfter, seats } from "../table/steps";
import type { Moment } from "../table/Table";
import { SuitSign } from "../ui/CardImage";
import { Switch } from "../ui/Choice";
import type { Seat } from "../wire";
import { pointsOf, sidesOf, trumpsOut, voidsOf } from "./tally";
import "./hints.css";

function Entry({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Points({ moment, side }: { moment: Moment; side: Seat[] }) {
  return (
    <span>
      <b data-aid="points">{pointsOf(moment, side)}</b>
      <span class="visually-hidden"> {texts().hints.points}</span>
    </span>
  );
}

function Voids({ moment, seat, alone }: { moment: Moment; seat: Seat; alone: boolean }) {
  const t = texts().hints;
  const voids = voidsOf(moment, seat);
  return (
    <>
      {alone && !voids.length && (
        <span role="img" aria-label={t.lacksNothing}>
          –
        </span>
      )}
      {voids.map((of) => {
        const label = t.lacks(of === "trump" ? t.trump : suitName(of));
        return (
          <span key={of} class="void" role="img" aria-label={label} title={label} data-void={`${seat}${of}`}>
            {of === "trump" ? "★" : <SuitSign suit={of} decorative />}
          </span>
        );
      })}
    </>
  );
}

/** A strip of slate along the table's edge, with the chosen counts. It is there from the shuffle, so nothing jumps. */
export function Aids({ moment, trumps, points, voids }: { moment: Moment } & Record<Aid, boolean>) {
  const t = texts().hints;
  const { view, scene } = moment;
  const own = view.seat;
  if (own === null || !(trumps || points || voids)) return null;
  // A game without trumps is not played for points either.
  const counts = !scene.contract || scene.trumps.length > 0;
  const sides = points && counts ? sidesOf(moment) : undefined;
  const bySeat = points && counts && !sides;
  const listed = seats.map((places) => seatAfter(own, places)).filter((seat) => bySeat || (voids && seat !== own));
  return (
    <section class="aids" aria-label={t.aids}>
      <dl>
        {trumps && (
          <Entry label={t.trumpsOut}>
            <b data-aid="trumps">{scene.contract && counts ? trumpsOut(moment) : "–"}</b>
          </Entry>
        )}
        {sides?.map((side, i) => (
          <Entry key={i} label={i ? t.they : t.we}>
            <Points moment={moment} side={side} />
          </Entry>
        ))}
        {listed.map((seat) => (
          <Entry key={`seat ${seat}`} label={playerName(view.players[seat])}>
            {bySeat && <Points moment={moment} side={[seat]} />}
            {voids && seat !== own && <Voids moment={moment} seat={seat} alone={!bySeat} />}
          </Entry>
        ))}
      </dl>
    </section>
  );
}

export function AidSwitches() {
  const t = texts().hints;
  return (
    <fieldset class="choice">
      <legend class="visually-hidden">{t.aids}</legend>
      {(Object.keys(aids) as Aid[]).map((aid) => (
        <Switch key={aid} label={t.switches[aid]} setting={aids[aid]} />
      ))}
    </fieldset>
  );
}
