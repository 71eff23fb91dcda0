// Each of the sheet's panels on small screens, with large text, long names and large totals.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSite } from "./harness.mjs";
import { sheetsAt, tap } from "./sheet-steps.mjs";

const site = await startSite();
after(site.stop);
const { api, keep } = sheetsAt(site);

const screens = [
  [802, 293],
  [750, 342],
  [390, 664],
  [320, 568],
];
const players = [
  "Maximiliane",
  "Hans-Christian",
  "Korbinian Huber",
  "Annemarie Louise",
  "Bartholomäus",
  "Ragnhild Marie",
  "Quirin Obermaier",
];
const sums = [12480, -11360, 4820, -5940, 10250, -8890, -1360];

/** Runs in the page. Lists what runs out of its box, is cut off, or is scrolled away with no sign. */
function faultsOf(needed) {
  const panel = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const shown = (selector) =>
    [...panel.querySelectorAll(selector)].filter((e) => e.checkVisibility() && !e.closest(".visually-hidden"));
  const faults = [];
  const note = (what, e) => faults.push(`${what}: ${e.className || e.tagName} "${e.textContent.slice(0, 24)}"`);
  const inkOf = (e) => {
    const range = document.createRange();
    range.selectNodeContents(e);
    return range.getBoundingClientRect();
  };
  for (const line of shown("[data-totals], .deal-amounts")) {
    const inks = [...line.querySelectorAll("span")].map(inkOf);
    const touch = (a, b) => a.right + 3 > b.left && a.bottom - 2 > b.top && b.bottom - 2 > a.top;
    if (inks.some((a, index) => inks.slice(index + 1).some((b) => touch(a, b)))) note("runs together", line);
  }
  for (const e of shown("button, .button, .choice label, h1, h2, .row-preview, .counter output")) {
    if (e.scrollWidth > e.clientWidth + 1) note("too narrow", e);
  }
  for (const e of [panel, ...shown("*")]) {
    const { overflowY, backgroundImage, maskImage } = getComputedStyle(e);
    if (e.matches("input, select, .fitted-name > span") || overflowY === "visible") continue;
    const [down, across] = [e.scrollHeight > e.clientHeight + 2, e.scrollWidth > e.clientWidth + 2];
    if (overflowY !== "auto" && (down || across)) note("cuts off its content", e);
    else if ((down || across) && backgroundImage === "none" && maskImage === "none") note("scrolls with no sign", e);
    if (across) note("scrolls sideways", e);
    if (down && e.clientHeight < 100 && !e.matches(".row-preview, .meanwhile")) note("leaves no room to read", e);
  }
  if (needed && shown(needed).length === 0) faults.push(`no ${needed}`);
  for (const e of needed ? shown(needed) : []) {
    const { left, right, top, bottom } = e.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const seen = [top + 2, y, bottom - 2].every((y) => e.contains(document.elementFromPoint(x, y)));
    if (!seen) note("out of sight", e);
  }
  return faults;
}

test("every panel of the sheet fits small screens with large text", async (t) => {
  const amounts = Object.fromEntries(players.map((name, index) => [name, sums[index]]));
  const entered = [
    { kind: "free", amounts },
    ...Array(3).fill({ kind: "free", amounts: { [players[0]]: 10, [players[1]]: -10 } }),
  ];
  const { page, sheet, token } = await keep(t, { rules: "wirtshaus", players, entered, language: "de" });
  await page.evaluate(() => {
    document.documentElement.style.fontSize = "130%";
    return document.fonts.ready;
  });
  const faults = [];
  async function visit(panel, needed) {
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${panel}-${width}.png` });
      const found = await page.evaluate(faultsOf, needed);
      faults.push(...found.map((fault) => `${panel} at ${width}×${height}: ${fault}`));
    }
  }
  const press = (selector) => page.locator(selector).first().click();
  const close = () => page.keyboard.press("Escape");

  await visit("rows", "[data-declarer], [data-other], [data-undo], [data-totals] span, [data-next], [data-menu]");
  for (const tab of [1, 2]) {
    await page.locator(".sheet-tabs input").nth(tab).click();
    await visit(`tab${tab}`);
  }
  await press(".sheet-tabs input");
  await press("[data-undo]");
  await visit("undo", "[data-confirm]");
  await close();

  await press("[data-declarer]");
  await tap(page, "Solo", "Gewonnen", "Schneider", "Laufende +", "Gedoppelt +");
  await page.locator("[data-preview] li").first().waitFor();
  await visit("game", "[data-save]");
  await tap(page, "Beträge");
  await press(".row-place summary");
  await visit("amounts", "[data-save]");
  await api(`sheets/${sheet}/rows`, token, entered[0]);
  await page.locator("[data-meanwhile]").waitFor();
  await visit("conflict", "[data-drop-mine], [data-keep-mine]");
  await close();
  await visit("unfinished", "[data-drop], [data-resume]");

  await press("[data-share]");
  await visit("share");
  await close();
  await press("[data-menu]");
  await visit("menu");
  for (const errand of ["newEvening", "rename", "column", "handOver", "playOnline", "deleteRound", "seating"]) {
    await press(`[data-errand=${errand}]`);
    await visit(errand);
    if (errand === "seating") break;
    await close();
    await press("[data-menu]");
  }
  await tap(page, "Andere Regeln");
  await press(".presets-line button");
  await visit("adjust", ".adjust-foot .primary");
  assert.equal(faults.join("\n"), "");
});
