import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

/** Opens a dialog with the ways to share something. */
export function ShareButton({ children }: { children: ComponentChildren }) {
  const { share } = texts().review;
  const [shown, show] = useState(false);
  return (
    <>
      <button type="button" class="icon-button" aria-label={share} title={share} data-share onClick={() => show(true)}>
        <Icon name="share" />
      </button>
      {shown && (
        <Dialog title={share} onClose={() => show(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
