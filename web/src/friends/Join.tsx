import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Backdrop } from "../ui/Backdrop";
import { LanguageChoice } from "../ui/Choice";
import type { View } from "../wire";
import { Chairs, Terms } from "./Chairs";
import { NameForm, type OnName } from "./NameForm";
import { standing } from "./Onlooking";

interface Props {
  view: View;
  /** Why the visitor has not the seat that he expected. */
  warning?: string;
  onName: OnName;
  onWatch: () => void;
}

function WayIn({ view: { evening, state }, onName }: Pick<Props, "view" | "onName">) {
  const t = texts().friends;
  const columns = evening.columns?.map(({ name }) => name) ?? [];
  const note = evening.ended ? t.beginsEvening : state.phase !== "waiting" && t.fromNextDeal;
  return (
    <>
      {!evening.has_room && (
        <p class="friends-warning" data-full>
          {texts().net.trouble.full} {evening.may_ask_for_chair && t.mayAskForChair}{" "}
          {columns.length > 0 && t.onlyOwnSeat}
        </p>
      )}
      {(evening.has_room || evening.may_ask_for_chair || columns.length > 0) && (
        <NameForm submit={evening.may_ask_for_chair ? t.askForChair : t.sit} onName={onName} known={columns}>
          {evening.has_room && note && <p class="friends-note">{note}</p>}
        </NameForm>
      )}
    </>
  );
}

/** What a friend sees on opening the link: who plays, by which rules, and the way in. */
export function Join({ view, warning, onName, onWatch }: Props) {
  const t = texts().friends;
  const [choosing, setChoosing] = useState(false);
  const { you } = view;

  const ask: OnName = async (name) => {
    const failure = await onName(name);
    if (!failure) setChoosing(false);
    return failure;
  };

  const waits = you?.status === "asking" && !choosing;
  const notice = you?.status === "refused" ? standing(you) : warning;
  return (
    <Backdrop>
      <div class="sheet friends-sheet" data-join>
        <h1>{t.invited}</h1>
        <div class="friends-stack">
          <Chairs view={view} />
          <Terms view={view} />
        </div>
        <div class="friends-stack">
          {notice && (
            <p class="friends-warning" role="alert" data-status={you?.status ?? "lost"}>
              {notice}
            </p>
          )}
          {waits ? (
            <>
              <p class="friends-warning" role="alert" data-status="asking">
                {standing(you)}
              </p>
              <button type="button" class="button" data-other-name onClick={() => setChoosing(true)}>
                {t.otherName}
              </button>
            </>
          ) : (
            <WayIn view={view} onName={ask} />
          )}
          <button type="button" class="button" data-watch onClick={onWatch}>
            {t.watch}
          </button>
          <LanguageChoice bare />
        </div>
      </div>
    </Backdrop>
  );
}
