import { texts } from "../i18n/language";
import type { TournamentView } from "../wire";
import { hasResults, isSealed, notesOn, pointsIn } from "./facts";
import "./tournament.css";

/** `own` is the reader's start number. */
export function Ranking({ view, own }: { view: TournamentView; own?: number }) {
  const t = texts().tournament;
  const points = pointsIn(view);
  const placed = hasResults(view);
  const penalties = view.ranking.some(({ penalty }) => penalty);
  return (
    <>
      <table class="standings" data-ranking>
        <thead>
          <tr>
            <th scope="col">{t.place}</th>
            <th scope="col">{t.entrantName}</th>
            {view.drawn.map(({ number }) => (
              <th key={number} scope="col" class="detail">
                {t.round(number)}
              </th>
            ))}
            {penalties && (
              <th scope="col" class="detail">
                {t.penalty}
              </th>
            )}
            <th scope="col">{t.points}</th>
          </tr>
        </thead>
        <tbody>
          {view.ranking.map((standing) => (
            <tr key={standing.number} aria-current={standing.number === own || undefined}>
              <td>{placed ? standing.place : "–"}</td>
              <th scope="row">
                {standing.name} <small>{[standing.club, ...notesOn(standing)].filter(Boolean).join(" · ")}</small>
              </th>
              {standing.rounds.map((round, index) => (
                <td key={index} class="detail">
                  {round.table && !isSealed(view, view.drawn[index]) ? points(round.points) : "–"}
                </td>
              ))}
              {penalties && <td class="detail">{standing.penalty ? points(-standing.penalty) : ""}</td>}
              <td>{points(standing.points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="choice-note" data-tie-rule>
        {isSealed(view, view.drawn.at(-1)) && texts().online.sealed} {t.tieRule} {t.outRule}
      </p>
    </>
  );
}
