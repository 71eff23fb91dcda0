// What the score sheet's tests share.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { rows } from "./table-deals.mjs";

export const four = ["Anna", "Ben", "Cem", "Dora"];
export const five = [...four, "Eva"];
export const solo = { kind: "solo", declarers: ["Anna"], won: true };

/** Taps buttons by name, in the dialog while one is open. */
export async function tap(page, ...names) {
  for (const name of names) {
    const within = page.locator("dialog[open], main:not(:has(dialog[open]))").last();
    await within.getByRole("button", { name, exact: true }).first().click();
  }
}

/** Waits until the first match of a selector reads so. */
export async function reads(page, selector, text) {
  const first = async () => (await rows(page, selector))[0] ?? "";
  for (let tries = 0; tries < 200 && !text.test(await first()); tries++) await setTimeout(50);
  assert.match(await first(), text);
}

export const closed = (page) => page.locator("dialog[open]").waitFor({ state: "detached" });

export const totals = (page, text) => reads(page, "[data-totals]", new RegExp(`^${text.replaceAll("+", "\\+")}$`));

export function sheetsAt(site) {
  async function api(route, token, body, method) {
    const headers = token && { Authorization: `Bearer ${token}` };
    const reply = await site.api(route, {
      method: method ?? (body ? "POST" : "GET"),
      headers,
      body: JSON.stringify(body),
    });
    assert(reply.ok, await reply.clone().text());
    return reply.json();
  }

  /** Opens a new sheet by its keeper's link. */
  async function keep(t, { rules = "classic", players = four, entered = [], ...options } = {}) {
    const { sheet, token } = await api("sheets", undefined, { rules, players });
    for (const row of entered) await api(`sheets/${sheet}/rows`, token, row);
    const page = await site.open(t, { size: "small", ...options, path: `/sheet/${sheet}#${token}` });
    await page.locator("[data-declarer]").first().waitFor();
    return { page, sheet, token };
  }

  return { api, keep };
}
