import { useRef, useState } from "preact/hooks";
import { spokenCall } from "../i18n/dialect";
import { localized, texts } from "../i18n/language";
import { cardName, contractName } from "../i18n/words";
import type { Reply } from "../net/api";
import { aids } from "../settings";
import { useMarked } from "../table/marks";
import { isDoubling } from "../table/steps";
import type { Moment } from "../table/Table";
import { Icon } from "../ui/Icon";
import type { Advice } from "../wire";
import { Aids } from "./Aids";
import "./hints.css";

interface Props {
  moment: Moment;
  ask: () => Promise<Reply<Advice>>;
}

function moveName(advice: Advice, { view, scene }: Moment): string {
  if ("card" in advice) return cardName(advice.card);
  if ("contract" in advice) return contractName(advice.contract);
  const asked = isDoubling(scene.phase) || scene.phase === "hochzeit";
  return asked && advice.call === "pass" ? texts().hints.no : spokenCall(advice.call, view.display.lowest_bid);
}

function Hint({ moment, ask }: Props) {
  const t = texts().hints;
  const [open, setOpen] = useState(false);
  const [reply, setReply] = useState<Reply<Advice>>();
  const asking = useRef(false);
  const advice = open && reply && !reply.trouble ? reply.body : undefined;
  useMarked(advice && "card" in advice ? [advice.card] : []);

  async function toggle() {
    setOpen(!open);
    if (open || asking.current || (reply && !reply.trouble)) return;
    asking.current = true;
    setReply(undefined);
    setReply(await ask());
    asking.current = false;
  }

  const label = open ? texts().words.close : t.hint;
  return (
    <div class={open ? "hint open" : "hint"}>
      <button type="button" class="icon-button" aria-label={label} title={label} data-ask-hint onClick={toggle}>
        <Icon name={open ? "close" : "bulb"} />
      </button>
      <p role="status">
        {open && !reply && t.thinking}
        {open && reply?.trouble && texts().net.trouble[reply.trouble]}
        {advice && (
          <>
            <b data-hint={"card" in advice ? advice.card : ""}>
              {t.hint}: {moveName(advice, moment)}
            </b>{" "}
            {localized(advice.reason.text)}
          </>
        )}
      </p>
    </div>
  );
}

/** The hint button, the hint, and the aids: a table's overlay. */
export function Coach({ moment, ask }: Props) {
  const { deal, state, game } = moment.view;
  const position = [deal, state.phase, game.calls?.length, game.plays?.length].join();
  return (
    <>
      {moment.deciding && <Hint key={position} moment={moment} ask={ask} />}
      <Aids moment={moment} trumps={aids.trumps.value} points={aids.points.value} voids={aids.voids.value} />
    </>
  );
}
