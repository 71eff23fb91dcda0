import { language } from "../i18n/language";
import { type Reply, request, type Ticket } from "../net/api";
import type { Rules } from "../protocol";
import type { Entry, Line, Sheet, Table } from "./protocol";
import type { Pen } from "./shelf";

/** The whole season, with the rows of one evening. */
export function fetchSheet(id: string, evening: number | "last" = "last"): Promise<Reply<Sheet>> {
  return request(`sheets/${id}?evening=${evening}`);
}

export function fetchVersion(id: string): Promise<Reply<{ version: string }>> {
  return request(`sheets/${id}/version`);
}

export function csvAddress(id: string): string {
  return `/api/sheets/${id}/csv?language=${language.value}`;
}

export interface Seating {
  players?: string[];
  dealer?: string;
  rules?: Rules;
}

/** With a seat, the sheet continues the season of that online table. */
export function openSheet(seating: Seating, seat?: Ticket): Promise<Reply<Pen>> {
  return request("sheets", seat?.token, { ...seating, table: seat?.table });
}

/** Names a change, so that it counts once however often it is sent. Plain http has no `crypto.randomUUID`. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

function change({ sheet, token }: Pen, route: string, body?: object, method?: string): Promise<Reply<Sheet>> {
  return request(`sheets/${sheet}/${route}?evening=last`, token, body, method);
}

/** Adds a row, or corrects the one of that number. */
export function saveRow(pen: Pen, id: string, entry: Entry, row?: number): Promise<Reply<Sheet>> {
  return row ? change(pen, `rows/${row}`, { id, ...entry }, "PUT") : change(pen, "rows", { id, ...entry });
}

/** A row that is gone already was deleted by an attempt whose answer got lost. */
export async function deleteRow(pen: Pen, row: number): Promise<Reply<Sheet>> {
  const reply = await change(pen, `rows/${row}`, undefined, "DELETE");
  return reply.trouble && reply.code === "no_row" ? fetchSheet(pen.sheet) : reply;
}

export function changeSeating(pen: Pen, seating: Seating | { new_evening: true }): Promise<Reply<Sheet>> {
  return change(pen, "seating", seating);
}

export function rename(pen: Pen, names: { from: string; to: string }): Promise<Reply<Sheet>> {
  return change(pen, "rename", names);
}

export function undo(pen: Pen, seq: number): Promise<Reply<Sheet>> {
  return change(pen, "undo", { id: `undo-${seq}`, seq });
}

export function previewRow({ sheet, token }: Pen, entry: Entry, row?: number): Promise<Reply<Line>> {
  return request(`sheets/${sheet}/${row ? `rows/${row}/` : ""}preview`, token, entry);
}

export function fetchTableAt({ sheet, token }: Pen, row: number): Promise<Reply<Table>> {
  return request(`sheets/${sheet}/rows/${row}/table`, token);
}
