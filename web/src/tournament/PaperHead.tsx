import type { ComponentChildren } from "preact";
import { QrCode } from "../friends/SharedLink";
import type { TournamentView } from "../wire";
import { titleOf } from "./facts";

interface Props {
  view: TournamentView;
  title: string;
  /** Printed as a QR code, with what it is for. */
  link?: string;
  caption?: string;
  children?: ComponentChildren;
}

export function PaperHead({ view, title, link, caption, children }: Props) {
  return (
    <div class="paper-head">
      <div>
        <p>{titleOf(view)}</p>
        <h2>{title}</h2>
        {children}
      </div>
      {link && (
        <a href={link} data-code>
          <small>{caption}</small>
          <QrCode text={link} />
        </a>
      )}
    </div>
  );
}
