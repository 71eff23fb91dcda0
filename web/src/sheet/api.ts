import { language } from "../i18n/language";
import { type Reply, request } from "../net/api";
import { ticketFor } from "../net/tickets";
import { enrolled } from "../player/player";
import type { Rules } from "../protocol";
import type { Entry, Line, Sheet, Table } from "./protocol";
import { keepPen, type Pen, penFor } from "./shelf";

/** The token that tells most of what this browser is to a round. The cookie tells the rest. */
export function readerToken(sheet: string): string | undefined {
  return (penFor(sheet) ?? ticketFor(sheet))?.token;
}

/** The whole season, with the rows of one evening or of all. */
export function fetchSheet(sheet: string, evening: number | "last" | "all" = "last"): Promise<Reply<Sheet>> {
  return request(`sheets/${sheet}${evening === "all" ? "" : `?evening=${evening}`}`, readerToken(sheet));
}

export function fetchVersion(sheet: string): Promise<Reply<{ version: string }>> {
  return request(`sheets/${sheet}/version`);
}

export function csvAddress(sheet: string): string {
  return `/api/sheets/${sheet}/csv?language=${language.value}`;
}

/** A token decides alone, so one that is refused may hide a right that the player has. */
async function byTokenOrCookie<T>(route: string, token?: string, body?: object, method?: string): Promise<Reply<T>> {
  const reply = await request<T>(route, token, body, method);
  return token && reply.trouble === "notSeated" ? request(route, undefined, body, method) : reply;
}

function asKeeper<T>(sheet: string, route: string, body?: object, method?: string): Promise<Reply<T>> {
  return byTokenOrCookie(`sheets/${sheet}${route}`, penFor(sheet)?.token, body, method);
}

export interface NewName {
  from: string;
  to: string;
}

export interface Seating {
  players?: string[];
  dealer?: string;
  rules?: Rules;
  renames?: NewName[];
  new_evening?: boolean;
}

async function open(body: object, seat?: string): Promise<Reply<Pen>> {
  await enrolled();
  const reply = await byTokenOrCookie<Pen>("sheets", seat, body);
  if (!reply.trouble) keepPen(reply.body);
  return reply;
}

export function openSheet(id: string, seating: Seating): Promise<Reply<Pen>> {
  return open({ id, ...seating });
}

/** Makes a player at a round's online table its first keeper. */
export async function takeFirstPen(table: string): Promise<Reply<Sheet>> {
  const reply = await open({ id: newId(), table }, ticketFor(table)?.token);
  return reply.trouble ? reply : fetchSheet(table);
}

export function givePen(sheet: string, pass: boolean): Promise<Reply<Pen>> {
  return asKeeper(sheet, "/pens", { pass });
}

export async function takeUpPen({ sheet, token }: Pen): Promise<Reply<Sheet>> {
  await enrolled();
  return request(`sheets/${sheet}/keepers?evening=last`, token, {});
}

export async function claimColumn(sheet: string, name: string): Promise<Reply<Sheet>> {
  await enrolled();
  const reply = await request<Sheet>(`sheets/${sheet}/column?evening=last`, undefined, { name });
  // That reply knows nothing of a token that the browser holds.
  return reply.trouble ? reply : fetchSheet(sheet);
}

/** A round that is gone already may have been deleted by an attempt whose answer got lost. */
export async function deleteRound(sheet: string): Promise<Reply<object>> {
  const reply = await asKeeper<object>(sheet, "", undefined, "DELETE");
  return reply.trouble && reply.code === "no_sheet" ? { body: {} } : reply;
}

/** Plain http has no `crypto.randomUUID`. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Part of each change to a sheet. */
export interface Write {
  /** Makes it count once, however often it is sent. */
  id: string;
  /** That of the sheet which the keeper had before him. */
  seq?: number;
}

function change(sheet: string, route: string, body: Write, method?: string): Promise<Reply<Sheet>> {
  return asKeeper(sheet, `/${route}?evening=last`, body, method);
}

/** Adds a row, or corrects the one of that number. */
export function saveRow(sheet: string, body: Write & Entry, row?: number): Promise<Reply<Sheet>> {
  return row ? change(sheet, `rows/${row}`, body, "PUT") : change(sheet, "rows", body);
}

export function deleteRow(sheet: string, write: Write, row: number): Promise<Reply<Sheet>> {
  return change(sheet, `rows/${row}`, write, "DELETE");
}

export function changeSeating(sheet: string, body: Write & Seating): Promise<Reply<Sheet>> {
  return change(sheet, "seating", body);
}

export function rename(sheet: string, body: Write & NewName): Promise<Reply<Sheet>> {
  return change(sheet, "rename", body);
}

export function merge(sheet: string, body: Write & { from: string; into: string }): Promise<Reply<Sheet>> {
  return change(sheet, "merge", body);
}

export function undo(sheet: string, write: Write): Promise<Reply<Sheet>> {
  return change(sheet, "undo", write);
}

export function previewRow(sheet: string, entry: Entry, row?: number): Promise<Reply<Line>> {
  return asKeeper(sheet, `${row ? `/rows/${row}` : ""}/preview`, entry);
}

export function fetchTableAt(sheet: string, row: number): Promise<Reply<Table>> {
  return asKeeper(sheet, `/rows/${row}/table`);
}
