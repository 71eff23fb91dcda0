// Hochzeit, Bettel and Kreuz at a table of four people, of whom one or two have a browser. The others move by the API.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, needsServer, sizes, startSite } from "./harness.mjs";
import { roundsAt, see } from "./rounds.mjs";
import { call, play, playable, rows, sidesMarked, valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const list = (text) => text.split(" ");
const contracts = list("rufspiel hochzeit bettel solo");
/** Forehand has one trump, the next seat has one card that is none, and the dealer holds the Eichel-Ober. */
const hands = [
  "H7 EA EK E9 GA G9 S9 S7",
  "GO HO SO EU GU HA HZ E7",
  "HU HK EZ E8 GZ G8 SA S8",
  "EO SU H9 H8 GK G7 SZ SK",
].map(list);

async function sit(t, rules, deals = [{ hands }]) {
  const setup = { rules: { preset: "basic", contracts, ...rules }, deals };
  const table = await roundsAt(site).gather(["Anna", "Ben", "Cem", "Dora"], setup);
  // Asking for a view keeps a bot from standing in.
  const polling = setInterval(() => table.tokens.map((_, seat) => table.view(seat)), 400);
  t.after(() => clearInterval(polling));
  async function move(choose) {
    const { turn } = (await table.view(0)).state;
    const { seq, state } = await table.view(turn);
    return (await table.act(turn, { seq, ...choose(state) })).state;
  }
  return {
    async open(t, seat, settings = {}, language = "en") {
      const token = { [`token:${table.table}`]: table.tokens[seat] };
      const page = await site.open(t, { path: table.path, size: phone, language, settings: { ...token, ...settings } });
      await see(page, "[data-phase]");
      return page;
    },
    async say(calls) {
      for (const call of list(calls)) await move(() => ({ call }));
    },
    declare: () => move(({ contracts }) => ({ contract: contracts[0] })),
    async playOut() {
      while (!(await move(({ cards }) => ({ card: cards[0] }))).result);
    },
    play: (card) => move(() => ({ card })),
  };
}

const phone = { width: 390, height: 664 };
const logOf = (page) => page.getByRole("log").textContent();

/** The panel must fit without scrolling. $SCREENSHOTS names a folder for a picture at each size. */
async function look(page, name) {
  for (const size of [sizes.landscape, sizes.desktop, sizes.small, phone]) {
    await page.setViewportSize(size);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.width}.png` });
    const hidden = await page.locator(".choices").evaluateAll((all) => all.map((p) => p.scrollHeight - p.clientHeight));
    assert(!hidden.some(Boolean), `${name} at ${size.width} hides ${hidden} pixels`);
  }
}

test(
  "a Hochzeit: accepted, a card given by hand, hidden from the others, and paid in euros",
  needsServer,
  async (t) => {
    const table = await sit(t, { currency: "EUR" });
    await table.say("hochzeit pass pass pass");
    await table.declare();
    const ben = await table.open(t, 1, { playForced: true });
    await see(ben, '[data-call="accept"]');
    await look(ben, "proposal");
    await assertAccessible(ben);
    await call(ben, "accept");
    await see(ben, playable);
    await look(ben, "giving");
    await ben.locator('[data-card="GO"]').click({ force: true });
    assert.match(await ben.locator("[data-refusal]").innerText(), /no trump/);
    await play(ben, "E7");
    await see(ben, "[data-exchange]");
    assert.deepEqual(await valuesOf(ben, "data-exchanged"), ["E7", "H7"]);
    assert.deepEqual(await valuesOf(ben, "data-card"), list("GO HO SO EU GU HA HZ H7"));
    assert.deepEqual(await sidesMarked(ben, "partner"), ["south"]);
    await look(ben, "exchange");
    await ben.locator("[data-menu]").click();
    await ben.locator('[data-settings="habits"] summary').click();
    await ben.getByRole("switch", { name: "Play forced cards for me" }).click();

    const cem = await table.open(t, 2);
    await see(cem, "[data-exchange]");
    assert.deepEqual(await valuesOf(cem, "data-exchanged"), []);
    assert.match(await logOf(cem), /Ben accepts the Hochzeit.*Anna and Ben swap a card, face down$/);
    await look(cem, "hidden");
    await table.playOut();
    await see(cem, "[data-result]");
    assert.equal((await rows(cem, "[data-price] tr"))[0], "Base price €0.30");
    await look(cem, "euros");
    await cem.getByText("All hands").click();
    await cem.getByText("Gave Herz-Seven for Eichel-Seven").waitFor();
  },
);

// This has hands of its own, and so comes before the deal that is thrown in, whose successor may stay in the queue.
test("a Kreuz in which both sides need 61 shows its draw", needsServer, async (t) => {
  const even = [
    "GO HO SO EU GU HA E8 E7",
    "HU HK EZ HZ GZ G8 SA S8",
    "EO SU H9 H8 GK G7 SZ SK",
    "H7 EA EK E9 GA G9 S9 S7",
  ].map(list);
  const table = await sit(t, { all_pass: "kreuz", kreuz: "neither" }, [{ hands: even }]);
  await table.say("pass pass pass pass");
  const anna = await table.open(t, 0);
  const plays = "E7 EZ SZ EK SA SK S7 SO GU HK EO H7 H8 GA HO HZ HA HU SU G9 G8 GK E9 GO EU S8 H9 S9 E8 GZ G7 EA";
  for (const card of list(plays)) await table.play(card);
  await see(anna, '[data-result="draw"]');
  assert.deepEqual(await rows(anna, "[data-points]"), ["60", "60"]);
  assert.equal(await anna.locator("[data-price]").count(), 0);
});

test("a Hochzeit that nobody takes is thrown in, in Bavarian", needsServer, async (t) => {
  const table = await sit(t, { all_pass: "kreuz" }, [{ hands }, { hands }]);
  const anna = await table.open(t, 0, { dialect: true, deck: "french", pace: "fast" }, "de");
  await see(anna, "[data-call]");
  assert.deepEqual(await rows(anna, "[data-call]"), ["Weiter", "I dad spuin", "Hochzeit", "Bettel", "Solo"]);
  assert.match(await anna.locator('[data-card="H7"] img').getAttribute("src"), /french\/H7/);
  assert.equal(await anna.locator('[data-card="H7"]').getAttribute("aria-label"), "Herz-Sieben, Trumpf");
  await look(anna, "bidding");
  await anna.locator("[data-menu]").click();
  await look(anna, "menu");
  await anna.locator('[data-settings="senses"] summary').click();
  await anna.getByRole("switch", { name: "Kartengeräusche" }).waitFor();
  await look(anna, "senses");
  await anna.keyboard.press("Escape");
  await table.say("hochzeit pass pass pass");
  await table.declare();
  await table.say("pass pass pass");
  await anna.locator("[data-redeal]").getByText("Koana mog heiratn").waitFor();
  assert.match(await logOf(anna), /Ben lehnt ab.*Cem lehnt ab.*Dora lehnt ab/);
});

test("a Bettel ranked lowest is bid unnamed, has no trumps and ends with its first trick", needsServer, async (t) => {
  const table = await sit(t, { ranking: list("bettel rufspiel hochzeit solo herz-solo") });
  await table.say("pass pass");
  const cem = await table.open(t, 2);
  await see(cem, "[data-call]");
  assert.deepEqual(await rows(cem, "[data-call]"), ["Pass", "I would play", "Rufspiel", "Solo", "Herz-Solo"]);
  await table.say("bettel pass");
  await table.declare();
  await see(cem, "[data-explanation]");
  assert.deepEqual(await valuesOf(cem, "data-card"), list("EZ E8 GZ G8 HK HU SA S8"));
  assert.equal(await cem.locator(".trump-mark").count(), 0);
  await look(cem, "bettel");
  for (const card of list("S7 SO SA SK")) await table.play(card);
  await see(cem, '[data-result="bettel_lost"]');
  assert.deepEqual(await rows(cem, ".result-tricks"), ["1 trick", "0 tricks"]);
  assert.match(await logOf(cem), /You take the trick(?!:)/);

  const opened = cem.context().waitForEvent("page");
  await cem.locator("[data-open-review]").click();
  const review = await opened;
  assert.equal(await review.locator('[data-move="2"]').innerText(), "I would play");
});

test("in a Kreuz the Eichel-Ober shows who needs 61", needsServer, async (t) => {
  const table = await sit(t, { all_pass: "kreuz", kreuz: "eichel-ober" });
  await table.say("pass pass pass pass");
  const anna = await table.open(t, 0);
  await see(anna, "[data-explanation]");
  assert.deepEqual(await sidesMarked(anna, "partner"), ["north"]);
  assert.deepEqual([...(await sidesMarked(anna, "declarer")), ...(await sidesMarked(anna, "burdened"))], []);
  await look(anna, "kreuz");
  for (const card of list("H7 HA HK EO")) await table.play(card);
  await see(anna, '[data-mark="burdened"]');
  assert.deepEqual(await sidesMarked(anna, "burdened"), ["west", "east"]);
  assert.match(await logOf(anna), /Ben and Dora need 61/);
  await table.playOut();
  await see(anna, "[data-result]");
  assert.deepEqual(await rows(anna, ".result-sides small"), ["NEEDED 61", "NEEDED 60"]);
  assert.match(await anna.locator("[data-reason]").innerText(), /the winners/i);
  await look(anna, "kreuz-result");
});
