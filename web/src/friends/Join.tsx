import { texts } from "../i18n/language";
import { type Ticket, takeSeat } from "../net/api";
import type { View } from "../protocol";
import { Backdrop } from "../ui/Backdrop";
import { LanguageChoice } from "../ui/Choice";
import { Chairs, Terms } from "./Chairs";
import { NameForm } from "./NameForm";

interface Props {
  table: string;
  view: View;
  /** The visitor came with a token that opens no seat. */
  ticketFailed: boolean;
  onSeated: (ticket: Ticket) => void;
  onWatch: () => void;
}

/** What a friend sees on opening the link: who plays, by which rules, and the way in. */
export function Join({ table, view, ticketFailed, onSeated, onWatch }: Props) {
  const t = texts().friends;
  const { trouble } = texts().net;

  async function sit(name: string) {
    const reply = await takeSeat(table, name);
    if (!reply.trouble) onSeated({ table, token: reply.body.token });
    return reply.trouble;
  }

  return (
    <Backdrop>
      <div class="sheet friends-sheet" data-join>
        <h1>{t.invited}</h1>
        <div class="friends-stack">
          <Chairs view={view} />
          <Terms view={view} />
        </div>
        <div class="friends-stack">
          {ticketFailed && <p class="friends-warning">{trouble.notSeated}.</p>}
          {view.evening.has_room ? (
            <NameForm submit={t.sit} onName={sit}>
              {view.state.phase !== "waiting" && !view.evening.ended && <p class="friends-note">{t.fromNextDeal}</p>}
            </NameForm>
          ) : (
            <p class="friends-warning" data-full>
              {trouble.full}
            </p>
          )}
          <button type="button" class="button" data-watch onClick={onWatch}>
            {t.watch}
          </button>
          <p class="friends-note">{t.seatElsewhere}</p>
          <LanguageChoice bare />
        </div>
      </div>
    </Backdrop>
  );
}
