import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Practice } from "../coach/protocol";
import type { Action, Game, Move, Seat } from "../protocol";
import { type Moment, Table } from "../table/Table";
import { practise } from "./api";

interface Props {
  /** All four hands, and the moves so far. Give the table a new `key` to start again. */
  game: Game;
  seat: Seat;
  /** Whether bots play the other seats. Without them the game stops after each of the player's moves. */
  bots: boolean;
  /** Begins at the game's last move, and not with the shuffle. */
  resume?: boolean;
  /** Called after each of the player's moves. */
  onMove?: (move: Move, after: Practice) => void;
  /** The buttons in the top bar. */
  menu: ComponentChildren;
  /** A teacher's words. They get room of their own beside or above the table. */
  note?: ComponentChildren;
  overlay?: (moment: Moment, now: Practice) => ComponentChildren;
  /** Shown over the table once the deal has been seen to its end. */
  result?: (end: Practice) => ComponentChildren;
}

/** The real table for a game that only this page knows of. No score sheet is touched. */
export function PracticeTable({ game, seat, bots, resume, onMove, menu, note, overlay, result }: Props) {
  const [now, setNow] = useState<Practice>();
  useEffect(() => {
    practise(game, seat, { bots }).then((reply) => reply.trouble || setNow(reply.body));
  }, []);
  if (!now) return null;

  async function act(action: Action) {
    const move = action as Move;
    const reply = await practise((now as Practice).game, seat, { move, bots });
    if (reply.trouble) throw new Error(reply.trouble);
    setNow(reply.body);
    onMove?.(move, reply.body);
  }
  return (
    <>
      <Table
        view={now.view}
        onAction={act}
        menu={menu}
        resume={resume}
        overlay={(moment) => overlay?.(moment, now)}
        result={now.view.state.result && result?.(now)}
      />
      {note}
    </>
  );
}
