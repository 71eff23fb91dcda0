import { useState } from "preact/hooks";
import { createTable, type Trouble } from "../net/api";
import { netTexts } from "../net/texts";
import { keepTicket } from "../net/tickets";
import { navigate } from "../router";
import { learnTexts } from "./texts";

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
        {learnTexts().play}
      </button>
      {trouble && <p role="alert">{netTexts().trouble[trouble]}</p>}
    </>
  );
}
