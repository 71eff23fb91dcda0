import { useEffect, useState } from "preact/hooks";
import { chosen, troubleText, useChosenRules } from "../choosing/chosen";
import { hasServer } from "../deployment";
import { SharedLink, Sharing } from "../friends/SharedLink";
import { localized, texts } from "../i18n/language";
import { describeRules } from "../net/api";
import { replaceFragment, urlOf } from "../router";
import { Currency } from "../ui/Amount";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import { ShareButton } from "../ui/ShareButton";
import type { ChosenRules, Game, Rules, Text } from "../wire";
import { fetchPosition, useLatest } from "./api";
import { adviceAddress, fragmentOf, linkedQuestion, type Question } from "./link";
import { Position } from "./Position";
import { rulesName, Setup } from "./Setup";
import { contractLine, Story } from "./Story";
import "./advice.css";

interface Place {
  question: Question;
  /** The hand is being picked. */
  picking: boolean;
  /** What was assumed in reading a pasted game. */
  warnings?: Text[];
}

const pickingMark = "&picking";

function addressedPlace(): Place | undefined {
  const question = linkedQuestion(location.hash);
  return question && { question, picking: location.hash.endsWith(pickingMark) };
}

function emptyPlace(rules: ChosenRules): Place {
  return { question: { seat: 0, game: { rules, hands: [[], null, null, null] } }, picking: true };
}

function Share({ question }: { question: Question }) {
  const Link = hasServer && navigator.onLine ? SharedLink : Sharing;
  return (
    <ShareButton>
      <Link link={urlOf(adviceAddress(question))} advice={texts().advice.shareAdvice} />
    </ShareButton>
  );
}

function Entering({ place, rules, go }: { place: Place; rules: Rules; go: (place: Place) => void }) {
  const t = texts().advice;
  const { question } = place;
  const {
    body: position,
    failure,
    stale,
    retry,
  } = useLatest(fragmentOf(question), (signal) => fetchPosition(question, signal));
  // A tap on a position that is about to be replaced would undo the tap before it.
  const goTo = (game?: Game) => game && !stale && go({ question: { ...question, game }, picking: false });
  const { hands, stock, bock, calls, contract, knocks } = question.game;
  const refused = failure?.trouble === "refused";
  return (
    <Currency.Provider value={rules.currency}>
      {position ? (
        <div class="advice-position" aria-busy={stale}>
          <div class="advice-line">
            <p>
              <b data-contract>{contractLine(position)}</b>
              <small>
                {t.seats[position.seat]} · {rulesName(rules)}
              </small>
            </p>
            <button
              type="button"
              class="icon-button"
              aria-label={t.undo}
              title={t.undo}
              data-undo
              onClick={() => (position.before ? goTo(position.before) : go({ question, picking: true }))}
            >
              <Icon name="undo" />
            </button>
            <Share question={{ game: position.game, seat: position.seat }} />
          </div>
          {place.warnings?.map((warning) => (
            <p key={warning.en} class="advice-note" role="status">
              {localized(warning)}
            </p>
          ))}
          <Position key={fragmentOf(position)} position={position} rules={rules} onStep={({ game }) => goTo(game)} />
          <Story position={position} rules={rules} />
        </div>
      ) : refused ? (
        <p role="alert" data-refusal>
          {t.impossible} {failure.text && localized(failure.text)}
        </p>
      ) : (
        <Pending asked={{ trouble: failure?.trouble, retry }} />
      )}
      <div class="advice-calls">
        {refused && (calls || contract || knocks) && (
          <button
            type="button"
            class="button"
            data-restart
            onClick={() => goTo({ rules: question.game.rules, hands, stock, bock })}
          >
            {t.restart}
          </button>
        )}
        <button type="button" class="button" data-change onClick={() => go({ question, picking: true })}>
          {t.change}
        </button>
        <button type="button" class="button" data-new onClick={() => go(emptyPlace(question.game.rules))}>
          {t.fresh}
        </button>
      </div>
    </Currency.Provider>
  );
}

function Asking({ place, go }: { place: Place; go: (place: Place) => void }) {
  const t = texts().advice;
  const { question, picking } = place;
  const choice = question.game.rules;
  const { body, failure, stale, retry } = useLatest(JSON.stringify(choice), () => describeRules(choice));
  if (failure?.trouble === "refused") {
    return (
      <>
        <p role="alert">{t.impossible}</p>
        <button type="button" class="button" data-new onClick={() => go(emptyPlace("basic"))}>
          {t.fresh}
        </button>
      </>
    );
  }
  if (!body || (stale && !picking)) return <Pending asked={{ trouble: failure?.trouble, retry }} />;
  if (!picking) return <Entering place={place} rules={body.rules} go={go} />;
  return (
    <Setup
      question={question}
      rules={body.rules}
      onChange={(question, done) => go({ question, picking: !done })}
      onRead={({ game, seat, warnings }) => go({ question: { game, seat }, picking: false, warnings })}
    />
  );
}

/** The screen at /advice. Its address always holds all that has been entered. */
export function Ask() {
  const t = texts().advice;
  const usual = useChosenRules();
  const [entered, setPlace] = useState(addressedPlace);
  const place = entered ?? (usual && emptyPlace(chosen.value ?? usual));

  useEffect(() => {
    const follow = () => setPlace(addressedPlace());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function go(to: Place) {
    replaceFragment(fragmentOf(to.question) + (to.picking ? pickingMark : ""));
    if (to.picking !== place?.picking) scrollTo(0, 0);
    setPlace(to);
  }

  return (
    <Page title={t.title}>
      <div class="advice">
        {place ? <Asking place={place} go={go} /> : <p role="status">{troubleText() ?? texts().ui.loading}</p>}
      </div>
    </Page>
  );
}
