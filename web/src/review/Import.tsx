import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Claim, type OwnSeats, SeatChoice } from "../games/Claim";
import { localized, texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import type { Trouble } from "../net/api";
import { navigate } from "../router";
import { Page } from "../ui/Page";
import type { Game, ImportNote, Import as Upload } from "../wire";
import { readRecords } from "./api";
import { example } from "./example";
import { namesIn } from "./names";
import { reviewAddress } from "./open";
import { outcomeOf } from "./outcome";
import "./import.css";

/** These outlive the screen, so that one upload serves for a review of each of its games. */
const pasted = signal("");
const found = signal<Upload | undefined>(undefined);

function Note({ note }: { note: ImportNote }) {
  return <li data-code={note.code}>{localized(note.text)}</li>;
}

function Findings({ upload, onOpen }: { upload: Upload; onOpen: (game: Game) => void }) {
  const { games, faults, warnings, more } = upload;
  const t = texts().reviewImport;
  const [seats, setSeats] = useState<OwnSeats>([]);
  useLayoutEffect(() => setSeats([]), [games]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    heading.current?.scrollIntoView();
  }, [games]);
  return (
    <div class="import-findings" data-findings>
      <h2 tabIndex={-1} ref={heading}>
        {games.length ? t.found(games.length) : t.none}
      </h2>
      {more && <p>{t.more}</p>}
      {warnings.length > 0 && (
        <details open={warnings.length <= 3}>
          <summary>{t.warnings(warnings.length)}</summary>
          <ul data-warnings>
            {warnings.map((note, i) => (
              <Note key={i} note={note} />
            ))}
          </ul>
        </details>
      )}
      {faults.length > 0 && (
        <details open={games.length === 0}>
          <summary>{t.skipped(faults.length)}</summary>
          <ul data-skipped>
            {faults.map((note, i) => (
              <Note key={i} note={note} />
            ))}
          </ul>
        </details>
      )}
      <Claim games={games} seats={seats} onSeats={setSeats} />
      {games.length > 0 && (
        <ol>
          {games.map(({ game, result }, i) => (
            <li key={i}>
              <button type="button" data-game onClick={() => onOpen(game)}>
                {game.contract && <b>{contractName(game.contract)}</b>}{" "}
                {outcomeOf(
                  game,
                  result,
                  namesIn(game),
                  typeof game.rules === "object" ? game.rules.currency : undefined,
                )}
              </button>
              {games.length > 1 && result.reason && (
                <SeatChoice
                  game={game}
                  number={i + 1}
                  seat={seats[i]}
                  onSeat={(seat) => setSeats(games.map((_, at) => (at === i ? seat : seats[at])))}
                />
              )}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** Takes a pasted text or a file. A single game with nothing to remark opens at once, unless the player has come for `keeping` it. */
export function Import({ keeping }: { keeping?: boolean }) {
  const t = texts().reviewImport;
  const [status, setStatus] = useState<"working" | Trouble>();
  const picker = useRef<HTMLInputElement>(null);
  const working = status === "working";

  async function open(game: Game) {
    setStatus("working");
    const reply = await reviewAddress(game);
    setStatus(reply.trouble);
    if (!reply.trouble) navigate(reply.body);
  }

  async function read(source: Blob | undefined) {
    if (!source || working) return;
    found.value = undefined;
    setStatus("working");
    const reply = await readRecords(source);
    setStatus(reply.trouble);
    if (reply.trouble) return;
    const [only, ...others] = reply.body.games;
    if (!keeping && only && others.length + reply.body.faults.length + reply.body.warnings.length === 0)
      await open(only.game);
    else found.value = reply.body;
  }

  function submit(event: Event) {
    event.preventDefault();
    void read(new Blob([pasted.value]));
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void read(file);
  }

  async function pick(input: HTMLInputElement) {
    await read(input.files?.[0]);
    input.value = "";
  }

  function fillIn() {
    pasted.value = example;
  }

  const troubles = { ...texts().net.trouble, tooLarge: t.tooLarge };
  return (
    <Page title={keeping ? texts().games.import : t.title} lead={keeping ? texts().games.importLead : t.lead}>
      <form class="import" onSubmit={submit} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <label>
          {t.paste}
          <textarea
            rows={7}
            required
            spellcheck={false}
            autocapitalize="off"
            value={pasted.value}
            onInput={(event) => {
              pasted.value = event.currentTarget.value;
            }}
          />
        </label>
        <button type="submit" class="button primary" aria-disabled={working} data-read>
          {keeping ? texts().games.read : t.read}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {t.choose}
        </button>
        <button type="button" class="button" data-example onClick={fillIn}>
          {t.example}
        </button>
        <input type="file" hidden ref={picker} onChange={(event) => pick(event.currentTarget)} />
        <p>{t.formats}</p>
      </form>
      <p class={working ? "import-status" : "import-status loss"} role="status">
        {working ? texts().ui.loading : status && troubles[status]}
      </p>
      {found.value && <Findings upload={found.value} onOpen={open} />}
    </Page>
  );
}
