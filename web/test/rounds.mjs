// What the tests of players and evenings share: people with browsers of their own, at tables of rigged deals.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { sie } from "./table-deals.mjs";

export const see = (page, selector) => page.locator(selector).first().waitFor();
export const gone = (page, selector) => page.locator(selector).waitFor({ state: "detached" });
export const tableOf = (page) => new URL(page.url()).pathname.split("/")[2];
export const sitsAs = (page, name) => see(page, `[data-side="south"] :text-is("${name}")`);
export const tokenOf = (page) => page.evaluate((key) => localStorage.getItem(key), `token:${tableOf(page)}`);

/** What a browser logs when the server refuses a request or a socket. */
export const refusals = /Failed to load resource|WebSocket/;

export async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

export function roundsAt(site) {
  async function api(route, token, body) {
    const reply = await fetch(`${site.url}/api/${route}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
    });
    assert(reply.ok || reply.status === 409, await reply.clone().text());
    return reply.json();
  }

  /** A table of these people, with bots in the other chairs. Nobody has a browser yet. */
  async function gather(names, { deals = [sie], ...setup } = {}) {
    for (const deal of deals) await site.rig(deal);
    const opening = { name: names[0], rules: "classic", bots: 4 - names.length, level: "beginner", pace: 0, ...setup };
    const { table, token } = await api("tables", undefined, opening);
    const tokens = [token];
    for (const name of names.slice(1)) tokens.push((await api(`tables/${table}/seats`, undefined, { name })).token);
    return {
      table,
      tokens,
      path: `/t/${table}`,
      view: (person) => api(`tables/${table}`, tokens[person]),
      act: (person, action) => api(`tables/${table}/actions`, tokens[person], action),
      /** A browser that holds a person's token. */
      async open(t, person, options) {
        const settings = { [`token:${table}`]: tokens[person] };
        const page = await site.open(t, { path: `/t/${table}`, settings, ...options });
        await see(page, "[data-phase], [data-lobby]");
        return page;
      },
    };
  }

  /** Makes the people's moves in a deal that was rigged as a Sie, which needs no card played. */
  async function playSie({ table, tokens }) {
    for (;;) {
      for (const token of tokens) {
        const view = await api(`tables/${table}`, token);
        const { seq, seat, state } = view;
        if (state.result) return view;
        const move =
          (state.calls && { call: state.phase === "auction" ? sie.calls[seat] : "pass" }) ??
          (state.contracts && { contract: sie.contract });
        if (move) await api(`tables/${table}/actions`, token, { seq, ...move });
      }
      await sleep(20);
    }
  }

  return { api, gather, playSie };
}
