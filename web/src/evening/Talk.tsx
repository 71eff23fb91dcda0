import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Act } from "../net/connection";
import { isMuted, Muting } from "../public/Muting";
import { shownName } from "../sheet/names";
import { Dialog } from "../ui/Dialog";
import type { Evening, Remark, View } from "../wire";
import "./talk.css";

type Said = NonNullable<Evening["talk"]>[number];

const longestRemark = 200;
/** The server's limit, kept here too so that nobody's words are refused. */
const allowance = { remarks: 5, ms: 10_000 };
const bubbleMs = 6000;

/** Nothing for a phrase that this page does not know. */
function wording(remark: Remark): string | undefined {
  return "text" in remark ? remark.text : new Map(Object.entries(texts().talk.phrases)).get(remark.phrase);
}

function Line({ said, view }: { said: Said; view: View }) {
  return (
    <p class={said.name === view.you?.name ? "remark own" : "remark"} data-remark>
      <b>
        <bdi>{shownName(said.name, view.you?.name)}</bdi>:
      </b>{" "}
      <bdi>{wording(said)}</bdi>
    </p>
  );
}

/** Whether the allowance is used up, and a function that uses up one remark of it. */
function useAllowance(): [spent: boolean, spend: (sending: Promise<unknown>) => void] {
  const [used, setUsed] = useState(0);
  function spend(sending: Promise<unknown>) {
    setUsed((count) => count + 1);
    sending.finally(() => setTimeout(() => setUsed((count) => count - 1), allowance.ms));
  }
  return [used >= allowance.remarks, spend];
}

function History({ talk, view }: { talk: Said[]; view: View }) {
  const t = texts().talk;
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [talk.at(-1)?.seq]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="talk-history" role="log" aria-label={t.title} tabIndex={0} ref={log}>
      {talk.length === 0 && <p class="talk-note">{t.quiet}</p>}
      {talk.map((said) => (
        <Line key={said.seq} said={said} view={view} />
      ))}
    </div>
  );
}

interface ComposerProps {
  say: (remark: Remark) => Promise<boolean>;
  spent: boolean;
  phrasesOnly: boolean;
}

function Composer({ say, spent, phrasesOnly }: ComposerProps) {
  const t = texts().talk;
  const [draft, setDraft] = useState("");
  const [delivery, setDelivery] = useState<"sending" | "failed">();
  async function submit(event: Event) {
    event.preventDefault();
    if (spent || delivery === "sending" || !draft.trim()) return;
    setDelivery("sending");
    const taken = await say({ text: draft.trim() });
    setDelivery(taken ? undefined : "failed");
    // Whatever was typed on meanwhile is the start of the next remark.
    if (taken) setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
  }
  return (
    <>
      <fieldset class="talk-phrases" aria-label={t.setPhrases} disabled={spent}>
        {Object.entries(t.phrases).map(([phrase, text]) => (
          <button key={phrase} type="button" data-phrase={phrase} onClick={() => say({ phrase })}>
            {text}
          </button>
        ))}
      </fieldset>
      {phrasesOnly ? (
        <p class="talk-note" role="status">
          {spent && t.breathe}
        </p>
      ) : (
        <form class="talk-form" onSubmit={submit}>
          <input
            aria-label={t.yourWords}
            placeholder={t.yourWords}
            maxLength={longestRemark}
            autocomplete="off"
            enterkeyhint="send"
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" class="button primary" aria-disabled={spent || delivery === "sending"}>
            {t.send}
          </button>
          <p class="talk-note" role="status">
            {spent ? t.breathe : delivery === "failed" && t.notSent}
          </p>
        </form>
      )}
    </>
  );
}

/** The toolbar's button for table talk, and the bubbles in which new remarks pass by. */
export function Talk({ view, act }: { view: View; act: Act }) {
  const t = texts().talk;
  const talk = (view.evening.talk ?? []).filter((said) => wording(said) && !isMuted(view, said.name));
  const newest = talk.at(-1)?.seq ?? 0;
  const [open, setOpen] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const [spent, spend] = useAllowance();
  // What was said before the page opened is neither a bubble nor unread.
  const [faded, setFaded] = useState(newest);
  const [read, setRead] = useState(newest);

  useLayoutEffect(() => {
    if (open) {
      setFaded(newest);
      setRead(newest);
    }
    const fading = setTimeout(() => setFaded(newest), bubbleMs);
    return () => clearTimeout(fading);
  }, [newest, open]);

  function say(remark: Remark) {
    const sending = act({ say: remark });
    spend(sending);
    // A set phrase is said in passing, so the cards come back at once.
    if ("phrase" in remark) panel.current?.closest("dialog")?.close();
    return sending;
  }

  const unread = talk.some(({ seq, name }) => seq > read && name !== view.you?.name);
  return (
    <>
      <button
        type="button"
        class="icon-button"
        data-talk
        aria-label={t.title}
        title={t.title}
        onClick={() => setOpen(true)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M6 4.5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-4.5 4v-4H6a3 3 0 01-3-3v-6a3 3 0 013-3zM8 9h8M8 12.2h5" />
          {unread && <circle class="talk-unread" cx="20" cy="5" r="4" />}
        </svg>
      </button>
      <div class="talk-bubbles" aria-live="polite">
        {talk.map((said) => said.seq > faded && <Line key={said.seq} said={said} view={view} />)}
      </div>
      {open && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <div class="talk" ref={panel}>
            <History talk={talk} view={view} />
            {view.you && view.you.status !== "watching" ? (
              <Composer say={say} spent={spent} phrasesOnly={!!view.public} />
            ) : (
              <p class="talk-note">{t.onlooker}</p>
            )}
            {view.public && <Muting view={view} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
