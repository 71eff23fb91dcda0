import { useState } from "preact/hooks";
import { localized, texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import { percent } from "../review/names";
import { Amount, useMoney } from "../ui/Amount";
import { CardImage } from "../ui/CardImage";
import { Pending } from "../ui/Pending";
import type { AdvicePosition, RankedOption } from "../wire";
import { fetchRanking, useLatest } from "./api";
import { fragmentOf } from "./link";
import { moveName } from "./names";

/** So many contracts are listed at first. The rest are seldom worth a look. */
const listed = 4;

/** Equal cards share a row. */
function rowsOf(options: RankedOption[]): [RankedOption, ...RankedOption[]][] {
  const rows: [RankedOption, ...RankedOption[]][] = [];
  for (const option of options) {
    if (option.equal) rows.at(-1)?.push(option);
    else rows.push([option]);
  }
  return rows;
}

function Options({ position: { phase }, options }: { position: AdvicePosition; options: RankedOption[] }) {
  const t = texts().advice;
  const money = useMoney();
  const [all, showAll] = useState(phase === "play");
  const rows = rowsOf(options);
  const shown = rows.filter(([option], rank) => all || rank < listed || ("call" in option && option.call === "pass"));
  const nameOf = (row: RankedOption[]) =>
    row.map((option) => (option.for ? contractName(option.for) : moveName(option, phase))).join(" / ");
  return (
    <>
      <p class="advice-columns" aria-hidden="true">
        <span>{t.chance}</span>
        <span>{t.payout}</span>
      </p>
      <ol data-ranking>
        {shown.map((row, rank) => {
          const [option] = row;
          return (
            <li key={nameOf(row)} class={rank === 0 ? "best" : undefined} style={{ "--chance": option.chance }}>
              <details open={rank === 0}>
                <summary>
                  {"card" in option && <CardImage card={option.card} decorative />}
                  <span class="advice-option">
                    {nameOf(row)} {option.close && <small>{t.close}</small>}
                  </span>
                  <span data-chance>
                    <span class="visually-hidden">{t.chance} </span>
                    {percent(option.chance)}
                  </span>
                  <span data-value>
                    <span class="visually-hidden">{t.payout} </span>
                    <Amount value={Math.round(option.value)} /> <small>± {money.bare(Math.ceil(option.noise))}</small>
                  </span>
                </summary>
                {option.reason && (
                  <p data-reason>
                    {rank > 0 && <b>{t.rather(nameOf(rows[0] ?? []))} </b>}
                    {localized(option.reason.text)}
                  </p>
                )}
              </details>
            </li>
          );
        })}
      </ol>
      {shown.length < rows.length && (
        <button type="button" class="advice-more" data-all onClick={() => showAll(true)}>
          {t.all(rows.length)}
        </button>
      )}
      <p class="advice-note">{t.basis}</p>
    </>
  );
}

/** The asker's options, the best first. Give it a new `key` with each position. */
export function Ranking({ position }: { position: AdvicePosition }) {
  const question = { game: position.game, seat: position.seat };
  const { body, failure, retry } = useLatest(fragmentOf(question), (signal) => fetchRanking(question, signal));
  return (
    <div class="advice-ranking">
      {body ? (
        <Options position={position} options={body.options} />
      ) : failure?.text ? (
        <p role="alert">{localized(failure.text)}</p>
      ) : (
        <Pending asked={{ trouble: failure?.trouble, retry }} label={texts().advice.thinking} />
      )}
    </div>
  );
}
