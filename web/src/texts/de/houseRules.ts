import type { Texts } from "../en";

export const houseRules: Texts["houseRules"] = (f) => ({
  perCard: `+ je ${f.extra}`,
  intro: "Jede Runde hat ihre eigenen Hausregeln. Die folgenden halten sich an das, was verbreitet ist.",
  hochzeit: {
    title: "Hochzeit",
    text: [
      "Mit *genau einem Trumpf* darfst du eine Hochzeit ansagen und dir so einen Partner suchen. Geht keiner darüber, werden die anderen im Uhrzeigersinn gefragt, auch wer schon weiter war.",
      `Wer zuerst annimmt, gibt dir eine Karte, die kein Trumpf ist, und bekommt dann deinen Trumpf. Nur ihr zwei seht diese Karten. Ihr spielt offen zusammen, wie im Rufspiel, aber ohne Rufsau. Der Grundpreis ist ${f.priceOf("hochzeit")}.`,
      "Nimmt keiner an, wird zusammengeworfen, und niemand zahlt.",
    ],
    example: "Ein Blatt für die Hochzeit: Der Herz-König ist der einzige Trumpf.",
  },
  bettel: {
    title: "Bettel",
    text: [
      "Du spielst allein und darfst *keinen einzigen Stich* machen. Trumpf gibt es nicht: Ober und Unter gehören zu ihrer Farbe, und die Zehn rutscht unter den Unter. Farbe wird zugegeben.",
      `Mit deinem ersten Stich ist das Spiel aus. Ob gewonnen oder verloren, es geht um ${f.priceOf("bettel")} mit jedem. Augen, Schneider und Laufende zählen nicht.`,
    ],
    example: "Eine Farbe im Bettel, von oben nach unten.",
  },
  kreuz: {
    title: "Kreuz",
    text: [
      `Sind alle weiter, spielen die zusammen, die sich *gegenübersitzen*, um ${f.priceOf("kreuz")}. Trumpf ist wie im Rufspiel, gerufen wird nicht.${f.kontra ? " Kontra gibt es nicht." : ""}`,
      `${f.kreuzNeeds.tie ? `Jede Partei gewinnt mit ${f.kreuzNeeds.win}, mit Schneider ab ${f.kreuzNeeds.schneider}; bei Gleichstand wird nichts gezahlt.` : `Die Partei ${f.kreuzByOber ? "mit dem Eichel-Ober" : "der Vorhand"} gilt als Spielerpartei und braucht ${f.kreuzNeeds.win}.`}`,
    ],
    example: "Die höchsten Trümpfe, wie im Rufspiel.",
  },
  wenz: {
    title: "Wenz",
    text: [
      `Nur die vier Unter sind Trumpf. Der Ober reiht sich in seine Farbe ein: Sau, Zehn, König, ${f.short ? "Ober, 9" : "Ober, 9, 8, 7"}. Du spielst allein gegen drei.`,
    ],
    example: "Mehr Trümpfe hat der Wenz nicht. Links der höchste.",
  },
  farbwenz: {
    title: "Farbwenz",
    text: [
      `Du spielst allein und wählst eine Farbe, die nach den vier Untern Trumpf ist. In jeder Farbe gilt: Sau, Zehn, König, ${f.short ? "Ober, 9" : "Ober, 9, 8, 7"}.`,
    ],
    example: "Die höchsten Trümpfe im Gras-Wenz.",
  },
  geier: {
    title: "Geier",
    text: [
      `Nur die vier Ober sind Trumpf. Der Unter reiht sich in seine Farbe ein: Sau, Zehn, König, ${f.short ? "Unter, 9" : "Unter, 9, 8, 7"}. Du spielst allein gegen drei.`,
    ],
    example: "Mehr Trümpfe hat der Geier nicht. Links der höchste.",
  },
  farbgeier: {
    title: "Farbgeier",
    text: [
      `Du spielst allein und wählst eine Farbe, die nach den vier Obern Trumpf ist. In jeder Farbe gilt: Sau, Zehn, König, ${f.short ? "Unter, 9" : "Unter, 9, 8, 7"}.`,
    ],
    example: "Die höchsten Trümpfe im Gras-Geier.",
  },
  short: {
    title: "Das kurze Blatt",
    text: [
      "Siebener und Achter werden aussortiert, jeder hat also sechs Karten. Augen fehlen dadurch keine: Es bleiben 120, und 61 gewinnen.",
    ],
    example: "Diese bleiben in der Schachtel.",
  },
  laufende: {
    title: "Laufende",
    text: [
      `Zähl vom höchsten Trumpf abwärts, solange dieselbe Partei die Karten bekommen hat, alle ihre Blätter zusammengenommen. Jeder dieser *Laufenden* kostet ${f.extra} extra. Bezahlt werden die Gewinner, egal wer sie hatte.`,
      `Gezahlt wird ab der ersten Zahl und höchstens bis zur letzten. ${f.runs}.${f.sieRun ? ` Beim Sie zählen ${f.sieRun}.` : ""}`,
    ],
    example: `Drei Laufende${f.threeRun ? ` für 3\u00a0×\u00a0${f.extra}` : ""}: Den Schellen-Ober haben die anderen, der Unter zählt also nicht mehr.`,
  },
  knocking: {
    title: "Klopfen",
    text: [
      `Nach den ersten ${f.short ? "drei" : "vier"} Karten darf jeder *klopfen* (auch: legen), bevor er den Rest sieht. Jedes Klopfen verdoppelt den Preis für alle, egal wer dann spielt.`,
    ],
    example: "Bei so einem Anfang kann man klopfen.",
  },
  kontra: {
    title: "Kontra und Re",
    text: [
      "Glaubt ein Gegenspieler an den Sieg, gibt er *Kontra* und verdoppelt damit den Preis. Spielmacher oder Mitspieler können mit *Re* noch einmal verdoppeln. Beides geht nur einmal und nur, bevor die zweite Karte im ersten Stich liegt.",
    ],
    example: "Mit solchen Trümpfen darf man ein Kontra wagen.",
  },
  ramsch: {
    title: "Ramsch",
    text: [
      `Sind alle weiter, spielt jeder für sich, mit den Trümpfen des Rufspiels. Wer die *meisten Augen* hat, verliert und zahlt jedem ${f.ramschPrice}. Jede *Jungfrau*, also jeder Spieler ohne Stich, verdoppelt das.${f.knocking ? " Auch Klopfen verdoppelt." : ""}${f.kontra ? " Kontra gibt es nicht." : ""}`,
      f.tieByTrump
        ? "Bei Gleichstand verliert, wer den höchsten Trumpf in seinen Stichen hat. Hat keiner von ihnen einen, verliert, wer mehr Stiche hat, zuletzt wer den späteren gemacht hat."
        : "Bei Gleichstand verliert, wer mehr Stiche hat, dann wer mehr Trümpfe darin hat, dann wer den höchsten Trumpf darin hat, zuletzt wer den späteren Stich gemacht hat.",
      f.durchmarsch && "*Durchmarsch:* Wer 91 Augen oder mehr holt, bekommt den Betrag, statt ihn zu zahlen.",
    ],
    example: "Diesen Stich will keiner: 11 + 10 + 4 + 10 = 35 Augen.",
  },
  muss: {
    title: "Muss-Spiel",
    text: [
      "Sind alle weiter, *muss spielen*, wer den Eichel-Ober hat: ein Rufspiel oder, wenn er mag, ein Alleinspiel.",
      "Ist er gesperrt, ruft er die Sau einer Farbe, die er nicht hat. Hat er alle drei selbst, ruft er eine Zehn und notfalls einen König. Für die gerufene Karte gilt dasselbe wie für die Rufsau.",
      f.mussWinsTie &&
        `Ein Muss-Rufspiel ist mit ${f.mussNeeds.win} gewonnen, ab ${f.mussNeeds.schneider} mit Schneider, und mit ${f.mussNeeds.out_of_schneider} schneiderfrei.`,
      (f.has("hochzeit") || f.has("bettel")) && "Hochzeit und Bettel darf er nicht ansagen.",
    ],
    example: "Mit dem Eichel-Ober und allen drei Sauen ruft er eine Zehn.",
  },
  stock: {
    title: "Stock",
    text: [
      `Sind alle weiter, zahlt jeder ${f.ante} in den *Stock*. Gewinnt die Spielerpartei das nächste Rufspiel, teilt sie ihn sich; verliert sie, muss sie ihn aufdoppeln. Bei anderen Spielen bleibt er liegen.`,
    ],
    example: "Wer als Nächster eine davon ruft, spielt auch um den Stock.",
  },
});
