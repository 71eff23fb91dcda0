import type { ComponentChildren } from "preact";
import { Link } from "../router";
import { Backdrop } from "./Backdrop";
import { LanguageChoice } from "./Choice";
import { Icon } from "./Icon";
import "./page.css";

/** A sheet of paper one step from the first screen, with the way back. */
export function Page({ title, lead, children }: { title: string; lead?: string; children: ComponentChildren }) {
  return (
    <Backdrop>
      <div class="sheet page">
        <div class="page-top">
          <Link href="/" class="page-back">
            <Icon name="back" />
            Schafkopf
          </Link>
          <LanguageChoice bare />
        </div>
        <div>
          <h1>{title}</h1>
          {lead && <p class="page-lead">{lead}</p>}
        </div>
        {children}
      </div>
    </Backdrop>
  );
}
