/** The one file that holds all of a player's data. It is a stored format. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { coreFetch } from "../core/client";
import { type Dump, dump, restore } from "../core/transfer";
import { hasServer } from "../deployment";
import type { Trouble } from "../net/api";
import { keepsCopies, notesWaiting } from "../net/copies";
import { localStore } from "../storage";
import type { OwnDeal, PlayerData } from "../wire";
import { fetchData, fetchLinkSecret, uploadDeals } from "./api";

const version = 1;
const maxFileBytes = 200 << 20;

/** `rounds` and `deals` are for people and their programs to read: a server's, or on a static site the device's. */
interface Content extends Partial<PlayerData> {
  schafkopf: number;
  /** The server, and the secret of the private link that makes a browser this player there. */
  server?: { origin: string; link: string };
  /** Settings, progress and tokens. */
  browser: Record<string, string>;
  device?: Dump;
}

const checksumOf = (content: Content) => bytesToHex(sha256(utf8ToBytes(JSON.stringify(content))));

/** Beside a server it is the device that grades. */
async function withDevicesGrades(data: PlayerData): Promise<PlayerData> {
  const reply = keepsCopies ? await coreFetch("/api/player/data").catch(() => undefined) : undefined;
  if (!reply?.ok) return data;
  const own: PlayerData = await reply.json();
  const byGame = new Map(own.deals.map(({ game, seat, grades }) => [JSON.stringify([game, seat]), grades]));
  const graded = (deal: OwnDeal) => deal.grades ?? byGame.get(JSON.stringify([deal.game, deal.seat]));
  return { ...data, deals: data.deals.map((deal) => ({ ...deal, grades: graded(deal) })) };
}

/** `trouble` says why the server's part is missing. */
export async function writeDataFile(): Promise<{ text: string; trouble?: Trouble }> {
  const [data, link] = await Promise.all([fetchData(), hasServer ? fetchLinkSecret() : undefined]);
  const content: Content = {
    schafkopf: version,
    ...(!data.trouble && (await withDevicesGrades(data.body))),
    ...(link && !link.trouble && { server: { origin: location.origin, link: link.body.link } }),
    browser: Object.fromEntries(localStore.entries()),
    // Where the database is blocked, nothing was ever stored in it.
    device: await dump().catch(() => undefined),
  };
  return {
    text: JSON.stringify({ ...content, checksum: checksumOf(content) }),
    trouble: data.trouble ?? link?.trouble,
  };
}

export type FileFault = "tooLarge" | "notOurs" | "newer" | "damaged" | "notStored" | "withoutDeals";

function parse(text: string): Content | FileFault {
  try {
    const { checksum, ...content } = JSON.parse(text);
    if (typeof content.schafkopf !== "number") return "notOurs";
    if (content.schafkopf > version) return "newer";
    return checksum === checksumOf(content) ? content : "damaged";
  } catch {
    return /^\s*{\s*"schafkopf"/.test(text) ? "damaged" : "notOurs";
  }
}

/** Lists are joined. Of two different settings this browser's stands. */
function merged(key: string, own: string | null, given: string): string {
  if (own === null) return given;
  if (notesWaiting(key, given) && !notesWaiting(key, own)) return given;
  if (key === "finishedLessons") return [...new Set(`${own} ${given}`.split(" "))].join(" ");
  if (!own.startsWith("[") || !given.startsWith("[") || key === "name") return own;
  const identity = (item: { id?: string }) => JSON.stringify(item.id ?? item);
  const kept: object[] = JSON.parse(own);
  const known = new Set(kept.map(identity));
  return JSON.stringify([...kept, ...JSON.parse(given).filter((item: object) => !known.has(identity(item)))]);
}

const dealsPerRequest = 25;

/** The deals of another server join the history here. Their ids keep those that the file's device has too from counting twice. */
async function addDeals({ server, deals = [] }: Content): Promise<boolean> {
  if (!server || server.origin === location.origin) return true;
  const rest = deals.map(({ grades: _, ...deal }) => deal);
  while (rest.length > 0) if ((await uploadDeals(rest.splice(0, dealsPerRequest))).trouble) return false;
  return true;
}

export interface Imported {
  /** How many rounds had been continued on both devices, and stay as they are on this one. */
  diverged: number;
  server: Content["server"];
}

/** Adds the file's data to what is here. Reading the same file again changes nothing. */
export async function readDataFile(file: Blob): Promise<Imported | FileFault> {
  if (file.size > maxFileBytes) return "tooLarge";
  const content = parse(await file.text());
  if (typeof content === "string") return content;
  const diverged = content.device ? await restore(content.device).catch(() => undefined) : [];
  if (diverged === undefined) return "notStored";
  for (const [key, value] of Object.entries(content.browser)) {
    localStore.setItem(key, merged(key, localStore.getItem(key), value));
  }
  if (!(await addDeals(content))) return "withoutDeals";
  // The server has all of a copy in which nothing waits. A copy's log is named as its note is.
  const holdsMore = (log: string) =>
    content.device?.rounds.some(({ ID }) => ID === log) || notesWaiting(log, content.browser[log]);
  return { diverged: diverged.filter(holdsMore).length, server: content.server };
}
