/** The seats that this browser holds. */
import type { Ticket } from "./api";

export function keepToken({ table, token }: Ticket): void {
  localStorage.setItem(`token:${table}`, token);
}

/** The first screen will offer to continue at this table. */
export function keepTicket(ticket: Ticket): void {
  keepToken(ticket);
  localStorage.setItem("lastTable", ticket.table);
}

export function ticketFor(table: string): Ticket | undefined {
  const token = localStorage.getItem(`token:${table}`);
  return token ? { table, token } : undefined;
}

export function lastTable(): string | null {
  return localStorage.getItem("lastTable");
}

/** The token stays, because the server may only have been started with another database. */
export function stopOffering(table: string): void {
  if (lastTable() === table) localStorage.removeItem("lastTable");
}

/** The private link that carries a seat to another device. A browser sends the fragment to no server. */
export function seatLink({ table, token }: Ticket): string {
  return `${tableLink(table)}#${token}`;
}

export function tableLink(table: string): string {
  return `${location.origin}/t/${table}`;
}

/** Takes the token out of the address, where it would be shared or bookmarked by mistake. */
export function ticketFromLink(table: string): Ticket | undefined {
  const token = location.hash.slice(1);
  if (token) history.replaceState(null, "", location.pathname);
  if (!/^[\w-]+$/.test(token)) return undefined;
  // A seat that this browser already holds is given up only once the new token has proved good.
  if (!ticketFor(table)) keepToken({ table, token });
  return { table, token };
}
