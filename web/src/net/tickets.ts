/** The seats that this browser holds. */
import type { Ticket } from "./api";

export function keepTicket({ table, token }: Ticket): void {
  localStorage.setItem(`token:${table}`, token);
  localStorage.setItem("lastTable", table);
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
