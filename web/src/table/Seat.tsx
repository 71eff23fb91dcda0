import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spokenCall, tableTexts } from "../i18n/dialect";
import { playerName } from "../i18n/words";
import { useMoney } from "../ui/Amount";
import { BotMark } from "../ui/BotMark";
import { CardImage } from "../ui/CardImage";
import type { Call } from "../wire";
import { glideFrom, holdingOf } from "./motion";
import type { Place, Scene } from "./scene";
import { dealer, forehand, seatAfter } from "./steps";
import "./seat.css";

interface Props {
  place: Place;
  scene: Scene;
}

interface SeatProps extends Props {
  lowestBid: Call;
}

export function Backs({ place, scene }: Props) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { step, places } = scene;
    if (step.kind !== "packet" || step.seat !== place.seat) return;
    for (const back of [...(root.current?.children ?? [])].slice(-step.size)) {
      glideFrom(back, holdingOf(back, places[dealer].side), { scale: 1.25 });
    }
  }, [place.held]);
  return (
    <div ref={root} class="backs" data-holding={place.side}>
      {Array.from({ length: place.held }, (_, i) => (
        <span key={i} style={{ "--spread": i - (place.held - 1) / 2 }}>
          <CardImage />
        </span>
      ))}
    </div>
  );
}

/** To a defender, a bare "Partner" would seem to be his own. */
function partnerMark(place: Place, { declarer: seat, places }: Scene): string {
  const t = tableTexts();
  const declarer = places[seat ?? place.seat];
  return place.side === "south" || declarer.side === "south" ? t.partner : t.partnerOf(playerName(declarer));
}

function Marks({ place, scene, lowestBid }: SeatProps) {
  const t = tableTexts();
  const { seat, calls } = place;
  const declares = scene.declarer === seat;
  // In a Kreuz nobody declares, and everyone's partner sits opposite.
  const crosswise = scene.declarer === undefined && scene.partner !== undefined;
  const isPartner = crosswise ? place.side === "north" && scene.seated : scene.partner === seat;
  const burdened = scene.burdened === seat || scene.burdened === seatAfter(seat, 2);
  // Once there is a contract the auction is history, which the slate keeps.
  const spoken = !scene.contract ? calls.at(-1) : place.declined && scene.partner === undefined ? "pass" : undefined;
  const marks = [
    { name: "dealer", text: seat === dealer && t.dealer },
    { name: "forehand", text: seat === forehand && t.forehand },
    { name: "declarer", text: declares && t.declarer },
    { name: "partner", text: isPartner && (crosswise ? t.partner : partnerMark(place, scene)) },
    { name: "burdened", text: burdened && t.needs61 },
    { name: spoken === "pass" ? "pass" : "bid", text: spoken && spokenCall(spoken, lowestBid) },
  ];
  return (
    <div class="marks">
      {marks.map(
        ({ name, text }) =>
          text && (
            <span key={text} class="mark" data-mark={name}>
              {text}
            </span>
          ),
      )}
      <span class="doublings">
        {place.doublings.map((call) => (
          <span key={call} class="mark" data-mark={call}>
            {call === "knock" ? t.knocked : spokenCall(call)}
          </span>
        ))}
      </span>
    </div>
  );
}

/** A player's place: the name plate with its marks, and for the other three the backs of their cards. */
export function Seat({ place, scene, lowestBid, children }: SeatProps & { children: ComponentChildren }) {
  const t = tableTexts();
  const money = useMoney();
  const onTurn = scene.turn === place.seat;
  return (
    <div class="seat" data-side={place.side} data-turn={onTurn ? "" : undefined}>
      {place.side !== "south" && <Backs place={place} scene={scene} />}
      <div class={scene.taken?.winner === place.seat ? "plate winner" : "plate"}>
        <h2 class={playerName(place).length > 7 ? "plate-name long" : "plate-name"}>{playerName(place)}</h2>
        {place.bot && <BotMark />}
        {onTurn && <span class="visually-hidden">{t.onTurn}</span>}
        <span class="plate-figure">
          <small>{t.tricks} </small>
          <span data-tricks>{place.tricks}</span>
        </span>
        <span class={place.total < 0 ? "plate-figure owing" : "plate-figure"}>
          <small>{t.total} </small>
          <span data-total={place.total}>
            {place.total > 0 && "+"}
            {money.bare(place.total)}
          </span>
        </span>
        {children}
      </div>
      <Marks place={place} scene={scene} lowestBid={lowestBid} />
    </div>
  );
}
