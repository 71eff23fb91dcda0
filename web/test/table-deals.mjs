// Rigged deals for the table's tests, and the moves that they share. Hands go by seat, forehand first.
import assert from "node:assert/strict";
import { askFront } from "./harness.mjs";

const list = (text) => text.split(" ");

/** Forehand holds the called Sau, meets each of its restrictions in turn, and takes trick four with it as last player. */
export const calledSau = {
  hands: [
    "SA S7 EA EZ EK E9 E8 H7",
    "EO GO HO SO EU HA GA S8",
    "GU HU HZ E7 GZ GK SZ SK",
    "SU HK H9 H8 G9 G8 G7 S9",
  ].map(list),
  calls: list("pass rufspiel pass pass"),
  contract: { kind: "rufspiel", suit: "S", declarer: 1 },
  plays: list("E8 HA E7 G7 EO HZ H8 H7 GA GK G8 E9 S8 SK S9 SA"),
};

/** Forehand holds a Solo against the next seat's, names a Tout and loses it with the first trick. */
export const contested = {
  hands: [
    "GO HO SO EU GU EA EZ S7",
    "EO SA HU SU HA HZ HK H9",
    "S8 SZ EK E9 GA GZ GK H8",
    "S9 SK E8 E7 G9 G8 G7 H7",
  ].map(list),
  calls: list("rufspiel solo pass pass solo pass"),
  contract: { kind: "solo", suit: "E", tout: true, declarer: 0 },
  plays: list("S7 SA S8 S9"),
};

/** Forehand may name every Rufspiel, Solo and Tout. */
export const everyContract = {
  hands: [
    "EO GO HU HA EK GZ S9 S7",
    "HO EU HZ H7 EA E7 GK SK",
    "SO GU HK EZ E8 GA G7 SZ",
    "SU H9 H8 E9 G9 G8 SA S8",
  ].map(list),
  calls: list("rufspiel pass pass pass"),
};

export const allPass = { hands: calledSau.hands, calls: list("pass pass pass pass") };

export const sie = {
  hands: [
    "EA EZ EK E9 GA GZ SA SZ",
    "EO GO HO SO EU GU HU SU",
    "E8 E7 GK G9 HA HZ HK H9",
    "G8 G7 H8 H7 SK S9 S8 S7",
  ].map(list),
  calls: list("pass sie pass pass"),
  contract: { kind: "sie", declarer: 1 },
};

export const playable = '[data-card][aria-disabled="false"]';

export const call = (page, name) => page.locator(`[data-call="${name}"]`).click();
export const declare = (page, name) => page.locator(`[data-contract="${name}"]`).click();
export const play = (page, card) => page.locator(`${playable}[data-card="${card}"]`).click();

export const valuesOf = (page, attribute) =>
  page.locator(`[${attribute}]`).evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), attribute);

/** Waits until the viewer may play a card (true) or the result is shown (false). */
export async function mayPlay(page) {
  await page.locator(`${playable}, [data-result]`).first().waitFor();
  return (await page.locator(playable).count()) > 0;
}

/** From now on notes every change to what lies on the table; the returned function fetches the notes. */
export async function watchTable(page) {
  const notes = await page.evaluateHandle(() => {
    const seen = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    new MutationObserver(() => {
      const now = {
        phase: all("[data-phase]")[0]?.dataset.phase,
        held: all("[data-card]").length,
        lying: all("[data-played]").map((card) => card.dataset.played),
        leaders: all("[data-leader]").length,
        winners: all("[data-winner]").length,
        totals: all(".seat [data-total]").map((total) => Number(total.dataset.total)),
        result: all("[data-result]").length > 0,
      };
      if (JSON.stringify(now) !== JSON.stringify(seen.at(-1)?.now)) seen.push({ now, time: performance.now() });
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  return async () => (await notes.jsonValue()).map(({ now, time }) => ({ ...now, time }));
}

export const sidesMarked = (page, mark) =>
  page.locator(`.seat:has([data-mark="${mark}"])`).evaluateAll((seats) => seats.map((seat) => seat.dataset.side));

export async function rows(page, selector) {
  return (await page.locator(selector).allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
}

/** Makes the player's moves through the API, by the script or else with the first legal card. The page follows by its socket. */
export async function finishByApi(page, game) {
  const table = page.url().split("/").at(-1);
  const token = await page.evaluate((key) => localStorage.getItem(key), `token:${table}`);
  const headers = { Authorization: `Bearer ${token}` };
  const route = `tables/${table}`;
  for (;;) {
    const { seq, state, game: seen } = await (await askFront(page, route, { headers })).json();
    if (state.result) break;
    const move =
      (state.calls && { call: state.phase === "auction" ? game.calls[0] : "pass" }) ??
      (state.contracts && { contract: game.contract }) ??
      (state.cards && { card: game.plays?.[seen.plays?.length ?? 0] ?? state.cards[0] });
    if (!move) continue;
    const reply = await askFront(page, `${route}/actions`, {
      method: "POST",
      headers,
      body: JSON.stringify({ seq, ...move }),
    });
    // The page itself passes for a seat that may not double, and may have been quicker.
    assert(reply.ok || reply.status === 409, await reply.text());
  }
  await page.locator("[data-result]").waitFor();
}
