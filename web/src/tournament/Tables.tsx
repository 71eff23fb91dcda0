import { texts } from "../i18n/language";
import { BotMark } from "../ui/BotMark";
import type { TournamentRound, TournamentTable, TournamentView } from "../wire";
import { isSealed, pointsIn } from "./facts";

function stageOf({ stage, played, due, typed }: TournamentTable): string {
  const t = texts().tournament;
  if (stage === "waiting") return texts().sheet.deals(due);
  if (stage === "disputed") return t.disputed;
  if (stage === "playing" || played < due) return t.dealsPlayed(played, due);
  return typed ? t.fromPaper : t.finished;
}

interface Props {
  view: TournamentView;
  round: TournamentRound;
  /** Makes each table's heading a button. */
  onPick?: (table: TournamentTable) => void;
}

/** A round's tables, each with its players clockwise and their points so far. */
export function Tables({ view, round, onPick }: Props) {
  const t = texts().tournament;
  const points = pointsIn(view);
  return (
    <ul class="drawn-tables">
      {round.tables.map((table) => (
        <li key={table.number} data-table={table.number} data-stage={table.stage}>
          <p>
            {onPick ? (
              <button type="button" onClick={() => onPick(table)}>
                {t.table(table.number)}
              </button>
            ) : (
              <b>{t.table(table.number)}</b>
            )}{" "}
            <small>{stageOf(table)}</small>
          </p>
          <ol>
            {table.entrants.map((number, seat) => (
              <li key={number}>
                {table.left?.includes(number) ? (
                  <s>{table.players[seat]}</s>
                ) : (
                  <span>
                    {table.players[seat]} {view.online?.bots.includes(number) && <BotMark />}
                  </span>
                )}{" "}
                {table.stage !== "waiting" && !isSealed(view, round) && (
                  <span class="points">{points(table.points[seat] ?? 0)}</span>
                )}
              </li>
            ))}
          </ol>
        </li>
      ))}
    </ul>
  );
}
