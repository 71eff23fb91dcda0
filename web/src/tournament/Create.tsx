import { useId } from "preact/hooks";
import { texts } from "../i18n/language";
import { redirect } from "../router";
import { useRequestId } from "../sheet/change";
import { useSending } from "../sheet/sending";
import { Page } from "../ui/Page";
import type { OrganiserToken } from "../wire";
import { openTournament, screenOf } from "./api";
import { ListField, useList } from "./ListField";
import { Refusal } from "./parts";
import { RulesField, SettingsFields, useSettings } from "./SettingsFields";

export function Create() {
  const t = texts().tournament;
  const form = useId();
  const settings = useSettings();
  const list = useList();
  const idOf = useRequestId();
  const { send, sending, failure } = useSending<OrganiserToken>(({ tournament }) =>
    redirect(screenOf(tournament, "desk")),
  );

  function create(event: Event) {
    event.preventDefault();
    send(async () => {
      const entrants = await list.settled();
      if (entrants.trouble) return entrants;
      const content = { ...(await settings.settled()), entrants: entrants.body };
      return openTournament({ ...content, id: idOf(content) });
    });
  }

  return (
    <Page title={t.newTournament} lead={t.lead}>
      <form id={form} class="sheet-stack" onSubmit={create}>
        <SettingsFields settings={settings} />
        <ListField list={list} optional={settings.way.kind !== "cards"} />
      </form>
      <RulesField settings={settings} />
      <Refusal failure={failure} />
      <button type="submit" form={form} class="button primary" data-create aria-disabled={sending}>
        {t.create}
      </button>
    </Page>
  );
}
