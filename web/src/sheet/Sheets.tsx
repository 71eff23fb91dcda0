import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { isAhead } from "../net/copies";
import { player, refreshPlayer } from "../player/player";
import { Link, navigate } from "../router";
import { Shelf } from "../tournament/Shelf";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { openSheet } from "./api";
import { useRequestId } from "./change";
import { dateOf } from "./names";
import { ReadSeason } from "./ReadSeason";
import { SeatingForm } from "./SeatingForm";
import { useSending } from "./sending";
import { type Pen, penFor, type Shelved, shelf } from "./shelf";
import "./sheet-page.css";

/** The player's rounds and those that this browser has opened, the latest first. Playing alone with bots makes no round. */
function listed(): (Shelved & { own?: string })[] {
  const sheets = new Map(shelf().map((seen) => [seen.id, { keeper: Boolean(penFor(seen.id)), ...seen }]));
  const rounds = (player.value?.rounds ?? []).filter(
    ({ id, people, you }) => people.length > 1 || you.keeper || sheets.has(id),
  );
  const his = rounds.map(({ id, at, people, you }) => {
    const seen = sheets.get(id);
    sheets.delete(id);
    const players = seen?.players ?? people;
    return { id, players, at: Math.max(at, seen?.at ?? 0), keeper: you.keeper, own: you.name };
  });
  return [...his, ...sheets.values()].sort((a, b) => b.at - a.at);
}

function NewSheet() {
  const idOf = useRequestId();
  const { send, sending, failure } = useSending<Pen>(({ sheet }) => navigate(`/sheet/${sheet}`));
  return (
    <SeatingForm
      submit={texts().sheetKeeper.begin}
      sending={sending}
      failure={failure}
      onSubmit={(seating) => send(() => openSheet({ ...seating, id: idOf(seating) }))}
    />
  );
}

/** The reader's sheets, and the way to a new one. */
export function Sheets() {
  const t = texts().sheetPage;
  const sheets = listed();
  const [starting, setStarting] = useState(false);
  const [asked, setAsked] = useState(false);
  useEffect(() => void refreshPlayer().then(() => setAsked(true)), []);
  return (
    <Page title={texts().sheet.sheet} lead={t.lead}>
      <Shelf tournaments={player.value?.tournaments} />
      {sheets.length > 0 && (
        <nav class="shelf" aria-label={t.yourSheets}>
          {sheets.map(({ id, players, at, keeper, own }) => (
            <Link key={id} href={`/sheet/${id}`}>
              <span>
                <b>{players.filter(Boolean).join(", ") || texts().sheet.sheet}</b>
                <small>
                  {dateOf(at)} · {keeper ? t.youKeep : own ? t.youAre(own) : t.youFollow}
                  {isAhead(id) && ` · ${texts().sheetOutbox.unsent}`}
                </small>
              </span>
              <Icon name="forward" />
            </Link>
          ))}
        </nav>
      )}
      {starting || (asked && sheets.length === 0) ? (
        <NewSheet />
      ) : (
        <button type="button" class="button" data-new-sheet onClick={() => setStarting(true)}>
          {t.newSheet}
        </button>
      )}
      <Link href="/tournament" class="button">
        {texts().tournament.hold}
      </Link>
      <ReadSeason />
    </Page>
  );
}
