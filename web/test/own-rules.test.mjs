import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";

const site = await startSite();
after(site.stop);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const stored = (page, key) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), key);

test("rules in money are named, shared, and replace nothing unasked", async (t) => {
  const page = await site.open(t, { size: "small", language: "de", expectedErrors: /422/ });
  const fits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 640);
  await page.getByRole("radio", { name: "Hausrunde Mit" }).click();
  await page.getByText("Rufspiel, Hochzeit, Bettel").waitFor();
  await fits();
  await button(page, "Anpassen").click();
  await page.getByLabel("Währung").selectOption("EUR");
  await field(page, "Solo").fill("0,605");
  await page.getByText("höchstens zwei Nachkommastellen").waitFor();
  await field(page, "Solo").fill("60 ct");
  await page.getByText("Feinheiten").click();
  await field(page, "Wenz").fill("0.4");
  await field(page, "Bettel").fill("1");
  await page.getByRole("switch", { name: "Herz-Solo eigens" }).click();
  await button(page, "Bettel höher einstufen").click();
  await page.getByLabel("Laufende bis").selectOption("4");
  await button(page, "Eigenen Preis für Bettel entfernen").click();
  await page.locator("[placeholder='0,60']").first().waitFor();
  await field(page, "Name dieser Regeln").fill("<b>Post</b> & Co");
  await button(page, "Speichern").click();
  await button(page, "Teilen: <b>Post</b> & Co").click();
  const link = await page.locator("[data-link]").inputValue();
  await assertAccessible(page);
  const [{ rules }] = await stored(page, "ownRules");
  assert.deepEqual(rules.tariff, { extra: 10, rufspiel: 20, solo: 60, tout: 2, sie: 4, wenz: 40 });
  assert.equal(rules.ranking.join(), "rufspiel,hochzeit,farbwenz,bettel,geier,wenz,solo,herz-solo");
  assert.equal(rules.laufende_max, 4);

  await page.getByRole("switch", { name: "Klopfen" }).click();
  await button(page, "Speichern").click();
  await button(page, "Ersetzen").click();
  await page.getByText("Du spielst nach").waitFor();
  await button(page, "Fertig").click();
  assert.match(await page.locator("[data-prices]").innerText(), /^Rufspiel\s0,20\s€ · Solo\s0,60\s€/);
  await fits();

  for (const [bad, word] of [
    [link.slice(0, -9), "abgeschnitten"],
    [link.replace("EUR", "EURO"), "nicht spielbar"],
  ]) {
    await page.goto(bad);
    await page.getByRole("alert").getByText(word).waitFor();
  }
  await page.goto(link);
  await button(page, "Speichern und wählen").click();
  await page.getByText("schon andere Regeln").waitFor();
  assert.equal((await stored(page, "rules")).knocking, false);
  await field(page, "Name dieser Regeln").fill("Alt");
  await button(page, "Speichern und wählen").click();
  await button(page, "Anpassen").click();
  assert.deepEqual(await stored(page, "rules"), rules);
  await button(page, "Umbenennen: Alt").click();
  await field(page, "Name dieser Regeln").fill("Neu");
  await button(page, "Umbenennen").click();
  await button(page, "Löschen: <b>Post</b> & Co").click();
  await button(page, "Löschen").click();
  assert.deepEqual(
    (await stored(page, "ownRules")).map(({ name }) => name),
    ["Neu"],
  );
});

test("a data file adds named rules, numbers a name that is taken, and adds nothing twice", async (t) => {
  const { presets } = await (await site.api("rules")).json();
  const holding = (id, rules) => ({
    path: "/you",
    settings: { ownRules: JSON.stringify([{ id, name: "Post", rules }]) },
  });
  const giver = await site.open(t, holding("1", presets.classic));
  const [download] = await Promise.all([giver.waitForEvent("download"), giver.locator("[data-download]").click()]);
  const page = await site.open(t, holding("2", presets.wirtshaus));
  for (const _ of [1, 2]) {
    await page.goto("/you");
    await page.locator("[type=file]").setInputFiles(await download.path());
    await page.locator("[data-imported]").waitFor();
  }
  await page.goto("/");
  await page.getByLabel("Your rules").selectOption("Post (2)");
  assert.equal(await stored(page, "rules"), "classic");
  assert.equal((await stored(page, "ownRules")).length, 2);
});

test("rules that an earlier version stored are chosen still, and can be named", async (t) => {
  const rules = `{"preset":"classic","deck":24,"contracts":["rufspiel","solo"],"laufende":true,"kontra":true,"knocking":false,
    "all_pass":"stock","durchmarsch":false,"run_away":3,"tariff":{"extra":5,"rufspiel":10,"solo":25,"tout":2,"sie":4}}`;
  const page = await site.open(t, { settings: { rules } });
  await page.getByText("Rufspiel 10 · Solo 25 · Extra 5").waitFor();
  await button(page, "Adjust").click();
  await field(page, "Name of these rules").fill("Old");
  await button(page, "Done").click();
  await page.locator("[data-chosen=true]").waitFor();
  const [own] = await stored(page, "ownRules");
  assert.deepEqual([own.name, own.rules.deck, own.rules.all_pass], ["Old", 24, "stock"]);
});

test("the crib of the longest rules is one page, A4 or Letter, in each language", async (t) => {
  const { bids } = await (await site.api("rules")).json();
  const rules = {
    preset: "basic",
    contracts: bids,
    laufende: true,
    kontra: true,
    knocking: true,
    all_pass: "ramsch",
    durchmarsch: true,
    ramsch_tie: "highest-trump",
    solo_schneider: false,
    currency: "NOK",
    tariff: { extra: 100000, rufspiel: 100000, solo: 90000, herz_solo: 100000 },
  };
  const page = await site.open(t, { path: "/rules", settings: { rules: JSON.stringify(rules) } });
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", document.documentElement.lang);
  });
  for (const [code, name] of [
    ["en", "English"],
    ["de", "Deutsch"],
    ["nb", "Norsk"],
  ]) {
    await page.getByLabel(name).click();
    await page.locator("[data-crib]").click();
    await page.locator(`[data-printed=${code}]`).waitFor();
    assert.equal(await page.locator(".crib tbody tr").count(), 11);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, `${code} ${format}`);
    }
  }
});
