import type { ComponentChildren } from "preact";
import { texts } from "../i18n/language";
import { Link } from "../router";
import "./backdrop.css";

/** The wooden table top on which every screen but the game itself lies. */
export function Backdrop({ children }: { children: ComponentChildren }) {
  return <main class="backdrop">{children}</main>;
}

/** For an address that leads nowhere. */
export function DeadEnd({ title, advice }: { title: string; advice?: string }) {
  return (
    <Backdrop>
      <div class="sheet dead-end">
        <h1>{title}</h1>
        {advice && <p>{advice}</p>}
        <Link href="/" class="button primary">
          {texts().ui.home}
        </Link>
      </div>
    </Backdrop>
  );
}
