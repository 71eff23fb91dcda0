/** The seats that this browser holds. */

import { urlOf } from "../router";
import { localStore } from "../storage";
import type { Ticket } from "./api";

export function keepToken({ table, token }: Ticket): void {
  localStore.setItem(`token:${table}`, token);
}

/** Leaves alone another token that is stored for the table. */
export function dropToken({ table, token }: Ticket): void {
  if (ticketFor(table)?.token === token) localStore.removeItem(`token:${table}`);
}

/** The first screen will offer to continue at this table. */
export function offer(table: string): void {
  localStore.setItem("lastTable", table);
}

export function keepTicket(ticket: Ticket): void {
  keepToken(ticket);
  offer(ticket.table);
}

export function ticketFor(table: string): Ticket | undefined {
  const token = localStore.getItem(`token:${table}`);
  return token ? { table, token } : undefined;
}

export function lastTable(): string | null {
  return localStore.getItem("lastTable");
}

/** The token stays, because the server may only have been started with another database. */
export function stopOffering(table: string): void {
  if (lastTable() === table) localStore.removeItem("lastTable");
}

/** The link that carries one seat to another device. A browser sends the fragment to no server. */
export function seatLink({ table, token }: Ticket): string {
  return `${tableLink(table)}#${token}`;
}

export function tableLink(table: string): string {
  return urlOf(`/t/${table}`);
}

export function tokenInAddress(): string | undefined {
  return location.hash.match(/^#([\w-]+)$/)?.[1];
}
