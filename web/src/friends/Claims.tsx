import { texts } from "../i18n/language";
import type { Visit } from "./visit";
import "./friends.css";

/** Asks those at the table whether a newcomer is who he says, and the host whether he gets a chair. Play goes on meanwhile. */
export function Claims({ visit: { view, act } }: { visit: Visit }) {
  const t = texts().friends;
  return view.evening.claims?.map(({ id, name, chair }) => (
    <div key={id} class="notice" data-seat-request>
      <p>{chair ? t.wantsChair(name) : name === view.you?.name ? t.claimsYours(name) : t.claims(name)}</p>
      <div class="notice-answers">
        <button type="button" class="button" data-refuse onClick={() => act({ refuse: id })}>
          {t.refuse}
        </button>
        <button type="button" class="button primary" data-admit onClick={() => act({ admit: id })}>
          {chair ? t.pullUpChair : t.admit}
        </button>
      </div>
    </div>
  ));
}
