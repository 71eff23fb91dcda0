import type { ComponentChildren } from "preact";
import { texts } from "../i18n/language";
import { Scenery } from "../table/Scenery";

/** The table with nobody at it. */
export function Felt({ menu, children }: { menu: ComponentChildren; children: ComponentChildren }) {
  return (
    <main class="table-room">
      <div class="table vacant">
        <h1 class="visually-hidden">{texts().table.title}</h1>
        <Scenery />
        <div class="table-tools">{menu}</div>
        <div class="vacant-centre">{children}</div>
      </div>
    </main>
  );
}
