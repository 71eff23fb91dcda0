import { chairsOf } from "../friends/people";
import type { Texts } from "../texts/en";
import type { Evening, View } from "../wire";

/** Put into words only as it is shown, so that it follows a change of language. */
export type News = (t: Texts["friends"]) => string;

const sitting = (view: View) => chairsOf(view).filter(({ bot, empty, away }) => !bot && !empty && away !== "left");

const namesAt = (view: View) => [...sitting(view).map(({ name }) => name), ...(view.evening.queue ?? [])];

function comingAndGoing(before: View, now: View): News[] {
  const news: News[] = [];
  // A new evening empties the chairs, though nobody has left.
  if (before.evening.number !== now.evening.number) return news;
  const known = new Set([before.you?.name, now.you?.name]);
  // Within a deal no chair passes straight from one person to another, so a new name on it is the same person's.
  for (const { chair, name } of before.deal === now.deal ? sitting(now) : []) {
    const old = sitting(before).find((player) => player.chair === chair)?.name ?? name;
    if (old !== name && !known.has(name) && !now.public) news.push((t) => t.news.renamed(old, name));
    if (old !== name) known.add(old).add(name);
  }
  const only = (here: View, there: View) =>
    namesAt(here).filter((name) => !known.has(name) && !namesAt(there).includes(name));
  for (const name of only(now, before))
    news.push((t) => (now.evening.queue?.includes(name) ? t.news.queued : t.news.sat)(name));
  for (const name of only(before, now)) news.push((t) => t.news.left(name));
  if (now.you?.freed && !before.you?.freed && !now.public) news.push((t) => t.freed);
  return news;
}

function newHost(before: View, now: View): News[] {
  const [old, host] = [before, now].map((view) => chairsOf(view).find((player) => player.host));
  if (now.you?.host) return before.you?.host ? [] : [(t) => t.news.youHost];
  return host && host.chair !== old?.chair && host.name !== old?.name ? [(t) => t.news.hosts(host.name)] : [];
}

function lastRound({ evening: before }: View, { evening: now }: View): News[] {
  if (now.ended || now.number !== before.number || now.last_deal === before.last_deal) return [];
  return [(t) => (now.last_deal ? t.news.lastRound : t.news.noLastRound)];
}

function bock({ evening: before }: View, { evening: now }: View): News[] {
  const games = ({ bocks = [] }: Evening) => bocks.reduce((sum, left) => sum + left, 0);
  return games(now) > games(before) ? [(t) => t.news.bock(now.bocks?.at(-1) ?? 0)] : [];
}

const weakened = (view?: View) => !!view?.players.some((player) => player.played_as);

/** What has happened around the deal between two views. A page that has just opened has no view before. */
export function newsBetween(before: View | undefined, now: View): News[] {
  const news = before ? [comingAndGoing, newHost, lastRound, bock].flatMap((find) => find(before, now)) : [];
  if (weakened(now) && !weakened(before)) news.push((t) => t.news.busy);
  return news;
}
