import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { reviewAddress } from "../review/open";
import { navigate, urlOf } from "../router";
import { peopleAt } from "../table/narration";
import { Icon } from "../ui/Icon";
import type { Card, View } from "../wire";

/** Opens the finished deal's review. Among friends it gets a tab of its own, or a bot would take the empty seat. */
export function useReview(view: View) {
  const [status, setStatus] = useState<"asking" | Trouble>();
  const asking = status === "asking";

  async function open(card?: Card) {
    if (asking) return;
    // A browser allows a new tab only at the tap, and not once the reply has come.
    const tab = peopleAt(view) > 1 || view.tournament ? window.open() : null;
    setStatus("asking");
    const reply = await reviewAddress(view.game, { own: view.seat });
    setStatus(reply.trouble);
    if (reply.trouble) return tab?.close();
    const address = card ? `${reply.body}#${card}` : reply.body;
    if (tab) tab.location.replace(urlOf(address));
    else navigate(address);
  }

  const trouble = status && !asking && (
    <p class="result-trouble" role="alert">
      {texts().net.trouble[status]}
    </p>
  );
  return { open, asking, trouble };
}

export function ReviewButton({ view }: { view: View }) {
  const { open, asking, trouble } = useReview(view);
  return (
    <>
      <button type="button" class="button result-review" aria-disabled={asking} data-open-review onClick={() => open()}>
        <Icon name="chart" />
        {texts().result.review}
      </button>
      {trouble}
    </>
  );
}
