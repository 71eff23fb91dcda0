import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { type Moment, Table } from "../table/Table";
import type { Action, Game, Move, Practice, Seat } from "../wire";
import { practise } from "./api";
import { Failure } from "./Failure";
import { Felt } from "./Felt";
import { WithNote } from "./WithNote";

interface Props {
  /** All four hands, and the moves so far. Give the table a new `key` to start again. */
  game: Game;
  seat: Seat;
  /** Whether bots play the other seats. Without them the game stops after each of the player's moves. */
  bots: boolean;
  /** Begins at the game's last move, and not with the shuffle. */
  resume?: boolean;
  /** Offers no move, and leaves the last trick lying. */
  paused?: boolean;
  /** Asked before each of the player's moves. One that it turns down is not made. */
  allows?: (move: Move) => boolean;
  /** Plays the other seats in place of bots: given the game after the player's move, it returns a longer one. */
  script?: (game: Game) => Game;
  /** Called after each of the player's moves. */
  onMove?: (move: Move, after: Practice) => void;
  /** Called when the rules refuse a card that he tapped. */
  onRefusal?: () => void;
  /** The buttons in the top bar. */
  menu: ComponentChildren;
  /** A teacher's words. They get room of their own beside or above the table, unless they are undefined. */
  note?: ComponentChildren;
  overlay?: (moment: Moment, now: Practice) => ComponentChildren;
  /** Shown over the table once the deal has been seen to its end, or was thrown in. */
  result?: (end: Practice) => ComponentChildren;
}

/** The real table for a game that only this page knows of. No score sheet is touched. */
export function PracticeTable({
  game,
  seat,
  bots,
  resume,
  paused,
  allows,
  script,
  onMove,
  onRefusal,
  menu,
  note,
  overlay,
  result,
}: Props) {
  const [now, setNow] = useState<Practice>();
  const [failed, setFailed] = useState<{ trouble: Trouble; move?: Move }>();

  async function advance(move?: Move) {
    setFailed(undefined);
    let reply = await practise(now?.game ?? game, seat, { move, bots });
    if (move && script && !reply.trouble) reply = await practise(script(reply.body.game), seat, { bots });
    if (reply.trouble) return setFailed({ trouble: reply.trouble, move });
    setNow(reply.body);
    if (move) onMove?.(move, reply.body);
  }

  async function act(action: Action) {
    const isMove = "card" in action || "call" in action || "contract" in action;
    if (isMove && (allows?.(action) ?? true)) await advance(action);
  }

  useEffect(() => {
    advance();
  }, []);

  const failure = failed && <Failure trouble={failed.trouble} retry={() => advance(failed.move)} />;
  return (
    <WithNote note={note}>
      {now ? (
        <Table
          view={now.view}
          onAction={act}
          onRefusal={onRefusal}
          menu={menu}
          resume={resume}
          paused={paused}
          overlay={(moment) => (
            <>
              {overlay?.(moment, now)}
              {failure}
            </>
          )}
          last
          result={now.view.state.turn === undefined && result?.(now)}
        />
      ) : (
        <Felt menu={menu}>
          {failure || (
            <p class="prompt connecting" role="status">
              {texts().practice.loading}
            </p>
          )}
        </Felt>
      )}
    </WithNote>
  );
}
