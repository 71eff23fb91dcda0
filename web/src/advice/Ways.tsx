/** The ways into the screen from others. */
import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { Link, navigate } from "../router";
import { Icon } from "../ui/Icon";
import { fetchPosition } from "./api";
import { adviceAddress, handOf, type Question, withHand } from "./link";

export function AskLink() {
  return (
    <Link href="/advice" class="button">
      <Icon name="bulb" />
      {texts().advice.title}
    </Link>
  );
}

/** Opens a position of a game whose hands are all known. The core takes out what the seat could not know. */
export function AskAbout({ game, seat }: Question) {
  const [trouble, setTrouble] = useState<Trouble>();
  async function open() {
    const reply = await fetchPosition({ game, seat });
    if (reply.trouble) return setTrouble(reply.trouble);
    const hand = handOf(reply.body);
    const seen = reply.body.phase === "knock" ? hand.slice(0, hand.length / 2) : hand;
    navigate(adviceAddress(withHand(reply.body, seat, seen)));
  }
  return (
    <>
      <button type="button" class="button" data-ask-about onClick={open}>
        <Icon name="bulb" />
        {texts().advice.about}
      </button>
      {trouble && <p role="alert">{texts().net.trouble[trouble]}</p>}
    </>
  );
}
