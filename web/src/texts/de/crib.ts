import type { Texts } from "../en";

export const crib: Texts["crib"] = (f) => ({
  print: "Spickzettel drucken",
  deck: [
    `Nimm aus einem Rommé- oder Pokerblatt die Joker und alles von der 2 bis zur ${f.short ? 8 : 6}. Das Ass ist die Sau, die *Dame* der Ober und der *Bube* der Unter. Kreuz ist Eichel, Pik ist Gras, Herz bleibt Herz, Karo ist Schellen.`,
  ],
  points: "Augen, zusammen 120",
  trumpsOf: (game) => `Trümpfe im ${game}, von oben: Eichel, Gras, Herz, Schellen`,
  contracts: "Die Spiele, niedrigste Ansage zuerst",
  contract: "Spiel",
  trumps: "Trumpf",
  order: "Reihenfolge in der Farbe",
  price: "Preis",
  chosenSuit: "eine Farbe",
  sie: `Die ${f.short ? "sechs" : "acht"} höchsten Trümpfe auf einer Hand: wird aufgelegt`,
  playing: "Spielen",
  play: [
    `Zweimal ${f.short ? 3 : 4} Karten im Uhrzeigersinn. *Vorhand*, links vom Geber, sagt zuerst an und spielt aus. Bei gleicher Ansage spielt, wer weiter vorn sitzt.`,
    "Farbe und Trumpf *zugeben*. Stechen muss man nie.",
    f.has("rufspiel") &&
      `*Rufspiel:* Ruf eine Sau (nicht Herz), die dir fehlt und deren Farbe du hast. Wer sie hat, spielt mit. Er muss sie zugeben und darf sie vorher nicht abwerfen. Davonlaufen geht mit ${f.runWithTwo ? 2 : 3} Karten neben der Sau.`,
    f.has("hochzeit") &&
      "*Hochzeit:* mit genau einem Trumpf. Wer zuerst annimmt, tauscht ihn gegen eine Fehlkarte und spielt mit.",
    f.has("bettel") && "*Bettel:* allein; keinen Stich machen.",
    f.alone &&
      `*Alleinspiele:* einer gegen drei.${f.soloNeedsItsSuit ? " Ein Solo braucht eine Karte seiner Farbe." : ""}`,
    f.touts !== "" &&
      `*Tout:* alle Stiche machen. Ein Tout geht über jedes andere Spiel${f.has("sie") ? " außer dem Sie" : ""}.`,
    `*Sind alle weiter:* ${
      f.ramsch
        ? `Ramsch. Die meisten Augen zahlen an jeden, doppelt je Jungfrau. Bei Gleichstand verliert, wer ${f.tieByTrump ? "den höchsten Trumpf in den Stichen" : "mehr Stiche"} hat.${f.durchmarsch ? " Ab 91 gewinnt der Durchmarsch." : ""}`
        : f.kreuz
          ? `Kreuz. Wer sich gegenübersitzt, spielt zusammen. ${f.kreuzNeeds.tie ? `Jede Partei gewinnt mit ${f.kreuzNeeds.win}, mit Schneider ab ${f.kreuzNeeds.schneider}; bei Gleichstand wird nichts gezahlt.` : `Die Partei ${f.kreuzByOber ? "mit dem Eichel-Ober" : "der Vorhand"} gilt als Spielerpartei und braucht ${f.kreuzNeeds.win}.`}`
          : f.muss
            ? "Wer den Eichel-Ober hat, muss spielen."
            : f.stock
              ? `Jeder zahlt ${f.ante} in den Stock. Das nächste Rufspiel gewinnt ihn oder doppelt ihn auf.`
              : "Der Nächste gibt neu."
    }`,
  ],
  paying: "Gewinnen und zahlen",
  pay: [
    `Die Spielerpartei *gewinnt mit ${f.usual.win}* und ist mit ${f.usual.out_of_schneider} schneiderfrei.`,
    f.muss &&
      f.mussWinsTie &&
      `Ein Muss-Rufspiel ist mit ${f.mussNeeds.win} gewonnen, ab ${f.mussNeeds.schneider} mit Schneider, und mit ${f.mussNeeds.out_of_schneider} schneiderfrei.`,
    `*Schneider* (die Spielerpartei hat mindestens ${f.usual.schneider} oder unter ${f.usual.out_of_schneider}) kostet ${f.extra} mehr, *Schwarz* (alle Stiche) noch einmal ${f.extra}.`,
    f.flatSolos && "Schneider und Schwarz werden nur gezahlt, wenn zwei gegen zwei spielen.",
    f.laufende &&
      `*Laufende:* Die höchsten Trümpfe einer Partei in lückenloser Folge kosten je ${f.extra}, in den Grenzen der Tabelle.${f.has("sie") ? " Beim Sie sind sie eingerechnet." : ""}`,
    f.touts !== "" &&
      `Im *Tout* zählen Schneider und Schwarz nicht.${f.laufende ? ` Seine Laufenden zählen ${f.tout}-fach.` : ""}`,
    f.knocking && "Jedes *Klopfen* nach der ersten Hälfte der Karten verdoppelt.",
    f.kontra && "*Kontra* und *Re*, vor der zweiten Karte, verdoppeln jeweils.",
    "Bei zwei gegen zwei gewinnt oder zahlt jeder den Preis. Wer allein spielt, rechnet ihn mit jedem der drei ab.",
  ],
});
