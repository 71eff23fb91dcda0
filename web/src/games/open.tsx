import { useState } from "preact/hooks";
import { language, texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { reviewAddress } from "../review/open";
import { navigate, urlOf } from "../router";
import { money } from "../ui/Amount";
import type { OwnDeal } from "../wire";

export const moneyOf = ({ game }: OwnDeal) => money(typeof game.rules === "object" ? game.rules.currency : undefined);

export function dateOf({ at }: OwnDeal): string {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const format = { year, month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" } as const;
  return new Intl.DateTimeFormat(language.value, format).format(at);
}

/** Opens a deal's review, at the address that `place` makes of its id. `apart` opens a tab, so that he keeps his seat among friends. */
export function useOpening(deal: OwnDeal, apart = false) {
  const [status, setStatus] = useState<"asking" | Trouble>();
  async function open(place?: (review: string) => string) {
    if (status === "asking") return;
    const tab = apart ? window.open() : null;
    setStatus("asking");
    const reply = await reviewAddress(deal.game, { own: deal.seat });
    setStatus(reply.trouble);
    if (reply.trouble) return tab?.close();
    const address = place?.(reply.body.replace("/review/", "")) ?? reply.body;
    if (tab) tab.location.replace(urlOf(address));
    else navigate(address);
  }
  return { open, failure: <Failure trouble={status === "asking" ? undefined : status} /> };
}

export function Failure({ trouble }: { trouble?: Trouble }) {
  return trouble ? (
    <p class="games-failure loss" role="alert">
      {texts().net.trouble[trouble]}
    </p>
  ) : null;
}
