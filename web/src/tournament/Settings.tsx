import { useId, useState } from "preact/hooks";
import { SharedLink } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { call } from "../net/api";
import { useReply } from "../net/useReply";
import { redirect } from "../router";
import { useSending } from "../sheet/sending";
import { Dialog } from "../ui/Dialog";
import { Pending } from "../ui/Pending";
import { asOrganiser, csvAddress, deleteTournament, organise, organiserLink } from "./api";
import type { OpenTournament } from "./live";
import { Form, Refusal, Submit } from "./parts";
import { RulesField, SettingsFields, useSettings } from "./SettingsFields";
import { useWrite } from "./write";

function OrganiserLink({ id }: { id: string }) {
  const asked = useReply(() => organise(id));
  if (!asked.body) return <Pending asked={asked} />;
  return <SharedLink link={organiserLink(asked.body)} advice={texts().tournament.secondDeviceAdvice} caution />;
}

function Deleting({ id }: { id: string }) {
  const t = texts().sheetPage;
  const { send, sending, failure } = useSending(() => redirect("/sheet"));
  return (
    <Form onSubmit={() => send(() => deleteTournament(id))}>
      <p>{texts().tournament.reallyDelete}</p>
      <a class="button" href={csvAddress(id)} download="schafkopf-ranking.csv">
        {t.csvFirst}
      </a>
      <label class="sheet-check">
        <input type="checkbox" required />
        {t.noWayBack}
      </label>
      <Refusal failure={failure} />
      <Submit sending={sending}>{t.deleteForAll}</Submit>
    </Form>
  );
}

export function Settings({ open }: { open: OpenTournament }) {
  const t = texts().tournament;
  const form = useId();
  const settings = useSettings(open.view);
  const [errand, setErrand] = useState<"secondDevice" | "deleteTournament">();
  const [saved, setSaved] = useState(false);
  const { write, sending, failure } = useWrite(open, () => setSaved(true));

  async function save(event: Event) {
    event.preventDefault();
    setSaved(false);
    write(await settings.settled(), (body) =>
      call("PUT /api/tournaments/{tournament}", { ...asOrganiser(open.id), body }),
    );
  }

  return (
    <div class="tournament desk-settings">
      <form id={form} class="sheet-stack" onSubmit={save} onInput={() => setSaved(false)}>
        <SettingsFields settings={settings} />
      </form>
      <RulesField settings={settings} />
      <Refusal failure={failure} />
      <button type="submit" form={form} class="button primary" aria-live="polite" aria-disabled={sending}>
        {saved ? t.settingsSaved : t.save}
      </button>
      <div class="sheet-actions">
        {(["secondDevice", "deleteTournament"] as const).map((to) => (
          <button key={to} type="button" class="button" data-errand={to} onClick={() => setErrand(to)}>
            {t[to]}
          </button>
        ))}
      </div>
      {errand && (
        <Dialog title={t[errand]} onClose={() => setErrand(undefined)}>
          {errand === "secondDevice" ? <OrganiserLink id={open.id} /> : <Deleting id={open.id} />}
        </Dialog>
      )}
    </div>
  );
}
