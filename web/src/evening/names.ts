import { words } from "../i18n/words";
import { eveningTexts } from "./texts";

/** Only a host can be nameless. `own` is the reader's name, if the reader has a place at the table. */
export function shownName(name: string, own: string | undefined): string {
  return name || (own === "" ? words().you : eveningTexts().host);
}
