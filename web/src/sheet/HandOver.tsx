import { useState } from "preact/hooks";
import { SharedLink } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { Choice } from "../ui/Choice";
import { Pending } from "../ui/Pending";
import { givePen } from "./api";
import { Refusal } from "./sending";
import { penLink } from "./shelf";

type Way = "share" | "pass";

function PenLink({ id, way }: { id: string; way: Way }) {
  const asked = useReply(() => givePen(id, way === "pass"));
  if (asked.body)
    return <SharedLink link={penLink(asked.body)} advice={texts().sheetPage.handOverAdvice[way]} caution />;
  const { trouble, code } = asked as typeof asked & { code?: string };
  return trouble && code === "too_many_keepers" ? <Refusal failure={{ trouble, code }} /> : <Pending asked={asked} />;
}

/** A keeper's link, which adds a keeper or replaces all others. */
export function HandOver({ id }: { id: string }) {
  const t = texts().sheetPage;
  const [way, setWay] = useState<Way>("share");
  return (
    <div class="sheet-stack">
      <Choice<Way> label={t.handOver} options={t.handOverWays} value={way} onChange={setWay} bare />
      <PenLink key={way} id={id} way={way} />
    </div>
  );
}
