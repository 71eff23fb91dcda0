import { useEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Reply } from "../net/api";
import { Icon } from "../ui/Icon";
import type { EntrantForm, EntrantList } from "../wire";
import { readEntrants } from "./api";
import { Refusal } from "./parts";

const typingMs = 300;

/** A list of entrants, pasted or picked, with what the server has read of it. */
export function useList() {
  const [source, setSource] = useState<string | File>("");
  const [read, setRead] = useState<{ source: string | File; reply: Reply<EntrantList> }>();
  // Indices into what was read.
  const [struck, setStruck] = useState<number[]>([]);
  const blank = typeof source === "string" && !source.trim();
  const ask = () => readEntrants(typeof source === "string" ? new Blob([source]) : source);

  useEffect(() => {
    if (blank) return setRead(undefined);
    let wanted = true;
    const timer = setTimeout(async () => {
      const reply = await ask();
      if (!wanted) return;
      setRead({ source, reply });
      setStruck([]);
    }, typingMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source]);

  /** Those whom the list names as it stands, even if it has not been shown yet. */
  async function settled(): Promise<Reply<EntrantForm[]>> {
    if (blank) return { body: [] };
    const shown = read?.source === source && !read.reply.trouble ? read.reply : undefined;
    const reply = shown ?? (await ask());
    if (reply.trouble) return reply;
    const kept = reply.body.entrants.filter((_, index) => !shown || !struck.includes(index));
    return { body: kept.map(({ number, name, club }) => ({ number, name, club })) };
  }

  function toggle(index: number) {
    setStruck(struck.includes(index) ? struck.filter((other) => other !== index) : [...struck, index]);
  }

  return { source, setSource, reply: read?.reply, struck, toggle, settled };
}

type Props = { list: ReturnType<typeof useList> };

function Read({ list: { struck, toggle }, read: { entrants, skipped } }: Props & { read: EntrantList }) {
  const t = texts().tournament;
  const namesakes = new Set(entrants.filter(({ namesake }) => namesake).map(({ name }) => name));
  return (
    <div class="entrants-read" data-read>
      <p role="status">
        <b>{t.read(entrants.length - struck.length)}</b>
      </p>
      {namesakes.size > 0 && <p class="friends-warning">{t.namesakes([...namesakes].join(", "))}</p>}
      {skipped.length > 0 && (
        <details open={skipped.length < 6}>
          <summary>{t.skipped(skipped.length)}</summary>
          {skipped.map(({ line, text }) => (
            <p key={line} class="choice-note" data-skipped>
              {t.line(line)}: {text}
            </p>
          ))}
        </details>
      )}
      <ul>
        {entrants.map(({ number, name, club }, index) => (
          <li key={index}>
            <label>
              <input type="checkbox" checked={!struck.includes(index)} onChange={() => toggle(index)} />
              {number && <small>{number}</small>} {name} {club && <small>{club}</small>}
            </label>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ListField({ list, optional }: Props & { optional?: boolean }) {
  const t = texts().tournament;
  const { source, setSource, reply } = list;
  const picker = useRef<HTMLInputElement>(null);
  function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) setSource(file);
    // Otherwise the mended file could not be picked again.
    input.value = "";
  }
  return (
    <>
      {typeof source === "string" ? (
        <label class="tournament-field">
          {t.entrants}
          <textarea
            class="sheet-input"
            name="entrants"
            rows={5}
            spellcheck={false}
            placeholder={optional ? texts().online.listAdvice : t.listAdvice}
            value={source}
            onInput={(event) => setSource(event.currentTarget.value)}
          />
        </label>
      ) : (
        <p class="picked-file">
          <b>{source.name}</b>
          <button type="button" class="icon-button" aria-label={t.removeFile} onClick={() => setSource("")}>
            <Icon name="close" />
          </button>
        </p>
      )}
      {source === "" && (
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {t.pickFile}
        </button>
      )}
      <input type="file" hidden ref={picker} data-list-file onChange={(event) => pick(event.currentTarget)} />
      {reply && (reply.trouble ? <Refusal failure={reply} /> : <Read list={list} read={reply.body} />)}
    </>
  );
}
