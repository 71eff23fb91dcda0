// Every panel on small screens, with large text, long names and German's long words.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSite } from "./harness.mjs";
import { roundsAt, see } from "./rounds.mjs";
import { inspect } from "./sight.mjs";
import { allPass, calledSau, contested, everyContract, playable, sie } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);
const { api, gather, playSie } = roundsAt(site);

const names = ["Maximiliane Huber", "Korbinian Wimmer", "Kreszentia Moser"];
const language = "de";
const choices = ".choices button";
const payments = "[data-scores] td, [data-next]";

/** The left neighbour calls the Gras-Sau, which the viewer's lead draws from the seat opposite. */
const sauOpposite = {
  hands: [
    "G7 S7 EA EZ EK E9 E8 H7",
    "EO GO HO SO EU HA G9 S8",
    "GU HU HZ E7 GA GK SZ SK",
    "SU HK H9 H8 GZ G8 SA S9",
  ].map((hand) => hand.split(" ")),
  calls: calledSau.calls,
  contract: { kind: "rufspiel", suit: "G", declarer: 1 },
  plays: ["G7", "G9", "GA", "G8"],
};

async function sitAlone(t, deal, rules) {
  const round = await gather([names[0]], { deals: [deal], rules });
  return { round, page: await round.open(t, 0, { language }) };
}

/** Plays the host's hand by the script, without doubling, until `done` holds of the view. */
async function playUntil(round, deal, done) {
  for (let view = await round.view(0); !done(view); view = await round.view(0)) {
    const { seq, state, game } = view;
    assert(!state.result, "the deal ended too early");
    const move =
      (state.calls && { call: state.phase === "auction" ? deal.calls[game.calls?.length ?? 0] : "pass" }) ??
      (state.contracts && { contract: deal.contract }) ??
      (state.cards && { card: deal.plays?.[game.plays?.length ?? 0] ?? state.cards[0] });
    if (move) await round.act(0, { seq, ...move });
  }
}
const over = ({ state }) => state.result;

async function inspectDialog(t, page, opener, name) {
  await page.locator(opener).first().click();
  await inspect(t, page, name, "dialog[open] .dialog-head button");
  await page.keyboard.press("Escape");
}

test("from the knock to the contract", async (t) => {
  const { page } = await sitAlone(t, everyContract, "wirtshaus");
  await inspect(t, page, "knock", choices);
  await page.click("[data-decline]");
  await see(page, "[data-higher]");
  await inspect(t, page, "auction", choices);
  await page.click("[data-higher]");
  await inspect(t, page, "higher bids", choices);
  await page.click("[data-back]");
  await page.click('[data-call="rufspiel"]');
  await see(page, "[data-kind]");
  await inspect(t, page, "kinds", choices);
  await page.click('[data-kind="solo"]');
  await inspect(t, page, "solos", choices);
  await inspectDialog(t, page, ".slate", "slate");
  await inspectDialog(t, page, "[data-menu]", "menu");
  await inspectDialog(t, page, '[title="Die Regeln"]', "rules");
});

test("every contract at once", async (t) => {
  const { round, page } = await sitAlone(t, everyContract, "basic");
  await see(page, "[data-call]");
  await inspect(t, page, "few bids", choices);
  await playUntil(round, everyContract, ({ state }) => state.contracts);
  await inspect(t, page, "contracts", "[data-contract]");
});

test("Kontra", async (t) => {
  const solo = {
    ...contested,
    calls: ["pass", "solo", "pass", "pass"],
    contract: { kind: "solo", suit: "H", declarer: 1 },
  };
  const { round, page } = await sitAlone(t, solo, "wirtshaus");
  await playUntil(round, solo, ({ state }) => state.calls?.includes("kontra"));
  await inspect(t, page, "Kontra", ".question button");
});

test("play, a hint and the result", async (t) => {
  const { round, page } = await sitAlone(t, calledSau, "wirtshaus");
  await playUntil(round, calledSau, ({ state, game }) => state.cards && game.plays?.length >= 16);
  await see(page, playable);
  await inspect(t, page, "play", "[data-card], .mark");
  await inspectDialog(t, page, "[data-last-trick]", "last trick");
  await page.click("[data-ask-hint]");
  await see(page, "[data-hint]");
  await inspect(t, page, "hint", "[data-card]");
  await playUntil(round, calledSau, over);
  await inspect(t, page, "Rufspiel", payments);
  await inspectDialog(t, page, "button.result-link", "hands");
  await page.click("[data-open-review]");
  await see(page, "[data-outcome]");
  await inspect(t, page, "review");
});

test("the other results", async (t) => {
  const tout = { ...contested, calls: ["solo-tout", "pass", "pass", "pass"] };
  for (const [name, deal] of Object.entries({ Tout: tout, Ramsch: allPass })) {
    const { round, page } = await sitAlone(t, deal, "wirtshaus");
    await playUntil(round, deal, over);
    await inspect(t, page, name, payments);
  }
});

test("among friends", async (t) => {
  const round = await gather(names.slice(0, 2), { deals: [sie], bots: 1 });
  const page = await round.open(t, 0, { language });
  await inspect(t, page, "lobby");
  const guest = await site.open(t, { path: round.path, language });
  await see(guest, "input");
  await inspect(t, guest, "join");
  round.tokens.push((await api(`tables/${round.table}/seats`, undefined, { name: names[2] })).token);
  await playSie(round);
  await inspect(t, page, "Sie", payments);
  await inspectDialog(t, page, "[data-talk]", "talk");
  await inspectDialog(t, page, "[data-menu]", "host's menu");
  await round.act(0, { end_evening: true });
  await see(page, "[data-settlement]");
  await inspect(t, page, "settlement", "[data-settlement] > h2");
  await round.act(0, { new_evening: true });
  await api(`tables/${round.table}/seats`, undefined, { name: names[0] });
  await inspect(t, page, "consent", "[data-seat-request] button");
});

test("a question of consent covers no seat and no bid", async (t) => {
  const round = await gather(names.slice(0, 2), { deals: [calledSau] });
  const page = await round.open(t, 0, { language });
  await api(`tables/${round.table}/seats`, undefined, { name: names[1] });
  await see(page, "[data-seat-request]");
  await inspect(t, page, "consent in a deal", "[data-seat-request] button, .plate-name, [data-call], [data-card]");
});

test("the partner's mark names the declarer in full on a desktop", async (t) => {
  const round = await gather(["Anna"], { deals: [sauOpposite] });
  const page = await round.open(t, 0, { size: "desktop" });
  await playUntil(round, sauOpposite, ({ state, game }) => state.cards && game.plays?.length >= 4);
  const mark = page.locator('[data-mark="partner"]');
  assert.match(await mark.innerText(), /^With \w+$/);
  const spare = await mark.evaluate((element) => {
    const text = document.createRange();
    text.selectNodeContents(element);
    return { width: element.clientWidth - text.getBoundingClientRect().width, lines: text.getClientRects().length };
  });
  assert(spare.width > 0 && spare.lines === 1, JSON.stringify(spare));
});

test("away from the table", async (t) => {
  const page = await site.open(t, { language });
  for (const path of ["", "you", "learn", "learn/tricks", "puzzles", "review", "daily"]) {
    await page.goto(`/${path}`);
    await inspect(t, page, `page ${path.replace("/", " ")}`);
  }
  await page.goto("/puzzles");
  await page.locator('a[href^="/puzzles/"]').first().click();
  await see(page, "[data-card]");
  await inspect(t, page, "puzzle");
});
