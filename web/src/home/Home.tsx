import { useEffect, useState } from "preact/hooks";
import { settledChoice } from "../choosing/chosen";
import { Presets } from "../choosing/Presets";
import { hasServer } from "../deployment";
import { NoServer } from "../device/NoServer";
import { HostDialog } from "../friends/HostDialog";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { createTable } from "../net/seats";
import { keepTicket } from "../net/tickets";
import { player, refreshPlayer } from "../player/player";
import { Link, navigate } from "../router";
import { Play } from "../screens";
import { level } from "../settings";
import { Backdrop } from "../ui/Backdrop";
import { CardImage } from "../ui/CardImage";
import { Choice, LanguageChoice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import type { Card, Level } from "../wire";
import { Places } from "./Places";
import { Rounds, tableToResume } from "./Rounds";
import "./home.css";

const fan: Card[] = ["SA", "GU", "HK", "GA", "EO"];

const Friends = hasServer ? HostDialog : NoServer;

function chooseLevel(choice: Level) {
  level.value = choice;
}

export function Home() {
  const t = texts().home;
  const [starting, setStarting] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  const [hosting, setHosting] = useState(false);
  const rounds = player.value?.rounds ?? [];
  const unfinished = tableToResume(rounds);
  useEffect(() => void refreshPlayer(), []);

  async function start() {
    if (starting) return;
    setStarting(true);
    void Play.preload();
    const reply = await createTable(level.value, await settledChoice());
    setStarting(false);
    if (reply.trouble) return setTrouble(reply.trouble);
    keepTicket(reply.body);
    navigate(`/t/${reply.body.table}`);
  }

  return (
    <Backdrop>
      <div class="home">
        <div class="home-title">
          <div class="home-fan">
            {fan.map((card) => (
              <CardImage key={card} card={card} decorative />
            ))}
          </div>
          <h1>Schafkopf</h1>
          <p>{t.tagline}</p>
        </div>
        <div class="sheet home-menu">
          <div class="home-start">
            {unfinished && (
              <Link href={`/t/${unfinished}`} class="button primary">
                {t.resume}
              </Link>
            )}
            <button
              type="button"
              class={unfinished ? "button" : "button primary"}
              aria-disabled={starting}
              data-start
              onClick={start}
            >
              {unfinished ? t.startAnew : t.start}
            </button>
            <button type="button" class="button" data-friends onClick={() => setHosting(true)}>
              {texts().friends.withFriends}
            </button>
          </div>
          {hosting && <Friends onClose={() => setHosting(false)} />}
          {trouble && (
            <p class="home-trouble" role="alert">
              {texts().net.trouble[trouble]}
            </p>
          )}
          <Rounds rounds={rounds} tournaments={player.value?.tournaments} resumed={unfinished} />
          <Link href="/learn" class="button home-learn">
            <Icon name="cap" />
            {t.learn}
            <Icon name="forward" />
          </Link>
          <Presets />
          <Choice label={t.opponents} options={t.levels} value={level.value} onChange={chooseLevel} />
          <LanguageChoice bare />
        </div>
        <Places />
        <Link href="/you" class="icon-button home-you" label={texts().player.title}>
          <Icon name="person" />
        </Link>
      </div>
    </Backdrop>
  );
}
