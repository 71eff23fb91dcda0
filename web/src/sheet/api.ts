import { coreReady } from "../core/client";
import { language } from "../i18n/language";
import { call, type JsonRoute, type Parts, quickMs, type Reply } from "../net/api";
import { keepsCopies, noteCopy } from "../net/copies";
import { ticketFor } from "../net/tickets";
import { enrolled } from "../player/player";
import type {
  Entry,
  Line,
  MergeRequest,
  OpenSheetRequest,
  RealTable,
  RenameRequest,
  SeatingRequest,
  Sheet,
} from "../wire";
import { keepPen, type Pen, penFor } from "./shelf";
import { dropCopy, flush, syncCopy } from "./sync";

/** Part of each change to a sheet. */
export interface Write {
  /** Makes it count once, however often it is sent. */
  id: string;
  /** That of the sheet which the keeper had before him. */
  seq?: number;
}

export type Seating = Omit<SeatingRequest, keyof Write>;

/** Plain http has no `crypto.randomUUID`. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The token that tells most of what this browser is to a round. The cookie tells the rest. */
export function readerToken(sheet: string): string | undefined {
  return (penFor(sheet) ?? ticketFor(sheet))?.token;
}

/** A token decides alone, so one that is refused may hide a right that the player has. */
async function byTokenOrCookie<R extends JsonRoute>(route: R, parts: Parts<R>) {
  const reply = await call(route, parts);
  return parts.token && reply.trouble === "notSeated" ? call(route, { ...parts, token: undefined }) : reply;
}

const current = { evening: "last" };

function asKeeper(sheet: string) {
  return { path: { sheet }, query: current, token: penFor(sheet)?.token };
}

/** The whole season, with the rows of one evening or of all. */
export function fetchSheet(sheet: string, evening: number | "last" | "all" = "last"): Promise<Reply<Sheet>> {
  const query = evening === "all" ? {} : { evening: `${evening}` };
  return call("GET /api/sheets/{sheet}", { path: { sheet }, query, token: readerToken(sheet) });
}

export function fetchVersion(sheet: string): Promise<Reply<{ version: string }>> {
  return call("GET /api/sheets/{sheet}/version", { path: { sheet } }, quickMs);
}

/** A spreadsheet splits on commas unless its language writes decimals with them. */
export function csvQuery(): string {
  const separator = (0.5).toLocaleString(language.value).includes(",") ? "semicolon" : "comma";
  return `language=${language.value}&separator=${separator}`;
}

export function csvAddress(sheet: string): string {
  return `/api/sheets/${sheet}/csv?${csvQuery()}`;
}

async function openOnServer(body: OpenSheetRequest, token?: string): Promise<Reply<Pen>> {
  await enrolled();
  return byTokenOrCookie("POST /api/sheets", { body, token });
}

async function openOnDevice(body: OpenSheetRequest): Promise<Reply<Pen>> {
  const reply = await call("POST /api/device/sheets", { body });
  if (!reply.trouble) noteCopy(reply.body.sheet, "ahead");
  return reply;
}

/** Both sides give a portable request the same link, so one that went unanswered makes no second sheet. */
async function openOnEither(body: OpenSheetRequest): Promise<Reply<Pen>> {
  const [first, second] = coreReady.value ? [openOnDevice, openOnServer] : [openOnServer, openOnDevice];
  const portable = { ...body, portable: true };
  const reply = await first(portable);
  return reply.trouble && reply.trouble !== "refused" ? second(portable) : reply;
}

/** Opens a sheet, and keeps its pen. */
export async function openSheet(body: OpenSheetRequest, token?: string): Promise<Reply<Pen>> {
  const reply = await (keepsCopies && !body.table ? openOnEither(body) : openOnServer(body, token));
  if (reply.trouble) return reply;
  keepPen(reply.body);
  await flush(reply.body.sheet);
  return reply;
}

/** Makes a player at a round's online table its first keeper. */
export async function takeFirstPen(table: string): Promise<Reply<Sheet>> {
  const reply = await openSheet({ id: newId(), table }, ticketFor(table)?.token);
  return reply.trouble ? reply : fetchSheet(table);
}

/** Whoever gets the pen should find all that has been written. */
export async function givePen(sheet: string, pass: boolean): Promise<Reply<Pen>> {
  if (!(await syncCopy(sheet))) return { trouble: "offline" };
  return byTokenOrCookie("POST /api/sheets/{sheet}/pens", { ...asKeeper(sheet), body: { pass } });
}

export async function takeUpPen({ sheet, token }: Pen): Promise<Reply<Sheet>> {
  await enrolled();
  return call("POST /api/sheets/{sheet}/keepers", { path: { sheet }, query: current, token });
}

export async function claimColumn(sheet: string, name: string): Promise<Reply<Sheet>> {
  await enrolled();
  const reply = await call("POST /api/sheets/{sheet}/column", { path: { sheet }, query: current, body: { name } });
  if (!reply.trouble) await syncCopy(sheet);
  // That reply knows nothing of a token that the browser holds.
  return reply.trouble ? reply : fetchSheet(sheet);
}

/** A round that is gone already may have been deleted by an attempt whose answer got lost. */
export async function deleteRound(sheet: string): Promise<Reply<object>> {
  const reply = await byTokenOrCookie("DELETE /api/sheets/{sheet}", asKeeper(sheet));
  if (reply.trouble && reply.code !== "no_sheet") return reply;
  await dropCopy(sheet);
  return { body: {} };
}

async function write<R extends JsonRoute>(route: R, parts: Parts<R> & { path: { sheet: string } }) {
  const reply = await byTokenOrCookie(route, parts);
  if (!reply.trouble) await flush(parts.path.sheet);
  return reply;
}

/** Adds a row, or corrects the one of that number. */
export function saveRow(sheet: string, body: Write & Entry, row?: number): Promise<Reply<Sheet>> {
  const parts = { ...asKeeper(sheet), body };
  if (!row) return write("POST /api/sheets/{sheet}/rows", parts);
  return write("PUT /api/sheets/{sheet}/rows/{row}", { ...parts, path: { sheet, row } });
}

export function deleteRow(sheet: string, { id, seq }: Write, row: number): Promise<Reply<Sheet>> {
  const parts = { ...asKeeper(sheet), path: { sheet, row }, query: { ...current, seq }, id };
  return write("DELETE /api/sheets/{sheet}/rows/{row}", parts);
}

export function changeSeating(sheet: string, body: Write & Seating): Promise<Reply<Sheet>> {
  return write("POST /api/sheets/{sheet}/seating", { ...asKeeper(sheet), body });
}

export function rename(sheet: string, body: Write & RenameRequest): Promise<Reply<Sheet>> {
  return write("POST /api/sheets/{sheet}/rename", { ...asKeeper(sheet), body });
}

export function merge(sheet: string, body: Write & MergeRequest): Promise<Reply<Sheet>> {
  return write("POST /api/sheets/{sheet}/merge", { ...asKeeper(sheet), body });
}

export function undo(sheet: string, body: Write): Promise<Reply<Sheet>> {
  return write("POST /api/sheets/{sheet}/undo", { ...asKeeper(sheet), body });
}

export function previewRow(sheet: string, body: Entry, row?: number): Promise<Reply<Line>> {
  const parts = { ...asKeeper(sheet), body };
  if (!row) return byTokenOrCookie("POST /api/sheets/{sheet}/preview", parts);
  return byTokenOrCookie("POST /api/sheets/{sheet}/rows/{row}/preview", { ...parts, path: { sheet, row } });
}

export function fetchTableAt(sheet: string, row: number): Promise<Reply<RealTable>> {
  return byTokenOrCookie("GET /api/sheets/{sheet}/rows/{row}/table", { ...asKeeper(sheet), path: { sheet, row } });
}
