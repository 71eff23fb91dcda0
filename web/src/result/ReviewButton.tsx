import { useState } from "preact/hooks";
import type { Trouble } from "../net/api";
import { netTexts } from "../net/texts";
import type { View } from "../protocol";
import { reviewAddress } from "../review/open";
import { navigate } from "../router";
import { peopleAt } from "../table/narration";
import { Icon } from "../ui/Icon";
import { resultTexts } from "./texts";

/** Opens the finished deal's review. Among friends it gets a tab of its own, or a bot would take the empty seat. */
export function ReviewButton({ view }: { view: View }) {
  const [status, setStatus] = useState<"asking" | Trouble>();
  const asking = status === "asking";

  async function review() {
    if (asking) return;
    // A browser allows a new tab only at the tap, and not once the reply has come.
    const tab = peopleAt(view) > 1 ? window.open() : null;
    setStatus("asking");
    const reply = await reviewAddress(view.game, { own: view.seat });
    setStatus(reply.trouble);
    if (reply.trouble) tab?.close();
    else if (tab) tab.location.replace(location.origin + reply.body);
    else navigate(reply.body);
  }

  return (
    <>
      <button type="button" class="button result-review" aria-disabled={asking} data-open-review onClick={review}>
        <Icon name="chart" />
        {resultTexts().review}
      </button>
      {status && !asking && (
        <p class="result-trouble" role="alert">
          {netTexts().trouble[status]}
        </p>
      )}
    </>
  );
}
