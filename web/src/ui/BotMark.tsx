import { texts } from "../i18n/language";
import { Icon } from "./Icon";
import "./bot-mark.css";

/** Stands beside a bot's name. */
export function BotMark() {
  const label = texts().friends.bot;
  return (
    <span class="bot-mark" role="img" aria-label={label} title={label} data-bot>
      <Icon name="bot" />
    </span>
  );
}
