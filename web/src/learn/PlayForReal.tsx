import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { createTable } from "../net/seats";
import { keepTicket } from "../net/tickets";
import { navigate } from "../router";

/** Seats the learner with the gentlest bots, under the rules that the lessons taught. */
export function PlayForReal() {
  const [starting, setStarting] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();

  async function start() {
    if (starting) return;
    setStarting(true);
    const reply = await createTable("beginner", "basic");
    setStarting(false);
    if (reply.trouble) return setTrouble(reply.trouble);
    keepTicket(reply.body);
    navigate(`/t/${reply.body.table}`);
  }

  return (
    <>
      <button type="button" class="button primary" aria-disabled={starting} data-start onClick={start}>
        {texts().learn.play}
      </button>
      {trouble && <p role="alert">{texts().net.trouble[trouble]}</p>}
    </>
  );
}
