import type { Texts } from "../en";

export const rules: Texts["rules"] = (f) => ({
  lead: `Vier Spieler, ${f.short ? "sechs" : "acht"} Stiche, 120 Augen. Einer macht das Spiel${f.has("rufspiel") ? ", allein oder mit einem heimlichen Partner," : ""} und will mehr als die Hälfte holen.`,
  cards: {
    title: "Die Karten",
    text: [
      `Gespielt wird mit ${f.short ? "24 Karten, sechs" : "32 Karten, acht"} in jeder der vier Farben. Das Ass heißt *Sau*. *Ober* und *Unter* erkennst du am Farbzeichen: Beim Ober steht es oben, beim Unter unten.`,
    ],
    suits: { E: "auch Oachl", G: "auch Grün", H: "auch Rot", S: "auch Schelln" },
    points: "So viele Augen zählen die Karten: 30 in jeder Farbe, zusammen 120.",
  },
  realCards: {
    title: "Mit französischem Blatt",
    text: [
      `Nimm aus einem Rommé- oder Pokerblatt die Joker und alles von der 2 bis zur ${f.short ? 8 : 6}. Das Ass ist die Sau, die *Dame* der Ober und der *Bube* der Unter. Die Kreuz-Dame ist also der Eichel-Ober.`,
    ],
    suits: { E: "Kreuz", G: "Pik", H: "Herz", S: "Karo" },
    crib: ["Eine Seite für den Tisch fasst Reihenfolge, Augen, Spiele und Preise dieser Regeln zusammen."],
  },
  trumps: {
    title: "Die Trümpfe",
    text: [
      `Die vier Ober und die vier Unter sind ${f.otherTrumps ? "in der Regel" : "immer"} die höchsten Trümpfe. Sie *gehören zu keiner Farbe*, egal welches Zeichen sie tragen: Der Eichel-Ober ist Trumpf und keine Eichel.`,
      `Danach kommt die Trumpffarbe, das macht ${f.short ? "12" : "14"} Trümpfe. In den anderen drei Farben gilt die Reihenfolge Sau, Zehn, König, 9${f.short ? "" : ", 8, 7"}. Die Zehn sticht also den König.`,
    ],
    top: "Die acht höchsten, jeweils in der Reihenfolge Eichel, Gras, Herz, Schellen.",
    herz: "Im Rufspiel folgt Herz, im Solo stattdessen die gewählte Farbe.",
  },
  deal: {
    title: "Das Geben",
    text: [
      `Alles läuft im Uhrzeigersinn. Der Geber teilt jedem ${f.short ? "drei Karten aus und dann noch einmal drei" : "vier Karten aus und dann noch einmal vier"}. Wer links von ihm sitzt, ist *Vorhand*. Nach jedem Spiel gibt der Nächste.`,
    ],
  },
  contracts: {
    title: "Die Spiele",
    text: [
      "Wer das Spiel ansagt, ist der *Spielmacher*; gegen ihn halten die *Gegenspieler* zusammen. Vom niedrigsten zum höchsten Spiel:",
    ],
    list: {
      rufspiel:
        "*Rufspiel.* Zwei gegen zwei, Herz ist Trumpf. Du rufst die Eichel-, Gras- oder Schellen-Sau. Wer sie hat, ist dein Mitspieler, darf es aber nicht verraten. Du darfst die Sau nicht selbst haben und brauchst mindestens eine Karte ihrer Farbe. Ober und Unter zählen dafür nicht.",
      farbgeier: "*Farbgeier.* Allein gegen drei. Die Ober und eine Farbe deiner Wahl sind Trumpf.",
      farbwenz: "*Farbwenz.* Allein gegen drei. Die Unter und eine Farbe deiner Wahl sind Trumpf.",
      geier: "*Geier.* Allein gegen drei. Nur die vier Ober sind Trumpf.",
      wenz: "*Wenz.* Allein gegen drei. Nur die vier Unter sind Trumpf.",
      solo: `*Solo.* Du spielst allein gegen drei und bestimmst die Trumpffarbe.${f.soloNeedsItsSuit ? " Von ihr brauchst du mindestens eine Karte, die weder Ober noch Unter ist." : ""}${f.herzSoloRanks ? "" : " Alle vier Soli sind gleich hoch."}`,
      tout: `*${f.touts}.* Ein ${f.onlySoloTout ? "Solo" : "Alleinspiel"}, bei dem du alle ${f.short ? "sechs" : "acht"} Stiche ankündigst. Sobald die Gegenspieler einen machen, auch ohne Augen, ist das Spiel aus und verloren.`,
      sie: `*Sie.* Du hast alle vier Ober und ${f.short ? "dazu den Eichel- und den Gras-Unter" : "alle vier Unter"} bekommen. Leg sie auf den Tisch: Du hast gewonnen, ohne zu spielen.`,
      "herz-solo": `*Herz-Solo.* Ein Solo mit Herz als Trumpf. Es ${f.herzSoloRanks ? "wird eigens angesagt" : "ist so hoch wie die anderen, hat aber seinen eigenen Preis"}.`,
      hochzeit: "*Hochzeit.* Zwei gegen zwei. Deinen einzigen Trumpf bekommt, wer mit dir spielen will.",
      bettel: "*Bettel.* Allein gegen drei, ohne Trumpf. Du darfst keinen Stich machen.",
    },
    sauen: "Diese drei kann man rufen. Die Herz-Sau nicht, denn sie ist Trumpf.",
  },
  auction: {
    title: "Die Ansage",
    text: [
      `Vorhand beginnt. Reihum sagt jeder „weiter“ oder nennt eine Spielart, aber noch keine Farbe.${f.has("rufspiel") ? " Die niedrigste Ansage heißt *„Ich würde spielen“* und verrät nichts." : ""}`,
      `Wer einem anderen das Spiel abnehmen will, muss höher gehen. Sitzt du weiter vorn als er, reicht die gleiche Ansage. Wer „weiter“ gesagt hat, ist draußen, und wer gerade das Spiel hält, wird übersprungen. Sind alle vier weiter, ${f.ramsch ? "wird geramscht" : f.kreuz ? "wird ein Kreuz gespielt" : f.muss ? "muss spielen, wer den Eichel-Ober hat" : "gibt der nächste Geber neu"}.`,
      `Wer übrig bleibt, nennt sein Spiel: das angesagte oder ein höheres. Ansagen darfst du nur, wenn dein Blatt ein solches Spiel erlaubt.${f.has("rufspiel") && f.alone ? " Also Obacht: Kannst du keine Sau rufen, musst du nach „Ich würde spielen“ allein spielen." : ""}`,
    ],
  },
  play: {
    title: "Der Spielverlauf",
    text: [
      "Zum ersten Stich spielt Vorhand aus, egal wer das Spiel macht. Die ausgespielte Farbe musst du *zugeben*, ebenso Trumpf auf Trumpf. Kannst du das nicht, darfst du jede Karte spielen. Stechen oder überstechen musst du nie.",
      "Der höchste Trumpf macht den Stich, und liegt keiner darin, die höchste Karte der ausgespielten Farbe. Wer den Stich macht, spielt als Nächster aus.",
    ],
    example: "Trumpf ist ausgespielt, der Dritte hat keinen. Der Herz-Ober holt 2 + 2 + 4 + 3 = 11 Augen.",
  },
  sau: {
    title: "Die Rufsau",
    text: ["Bis die Ruffarbe zum ersten Mal ausgespielt wurde, gelten für den Mitspieler eigene Regeln:"],
    list: [
      "Spielt ein anderer die Ruffarbe aus, *muss er die Sau zugeben*, auch wenn schon gestochen ist.",
      `Er darf sie *nicht abwerfen*, weder auf eine andere Farbe noch auf Trumpf, außer als letzte Karte im ${f.short ? "sechsten" : "achten"} Stich.`,
      `Die Sau selbst darf er ausspielen. Spielt er eine kleinere Karte der Ruffarbe aus, heißt das *Davonlaufen*. Das geht nur, wenn er in diesem Moment neben der Sau noch mindestens ${f.runWithTwo ? "zwei" : "drei"} Karten der Farbe hat.${f.short && !f.runWithTwo ? " Im kurzen Blatt gibt es dafür zu wenige, sobald der Spielmacher eine hält." : ""}`,
      "Wurde die Ruffarbe einmal ausgespielt, auch beim Davonlaufen, ist die Sau eine Karte wie jede andere.",
    ],
    example: `Die Schellen-Sau ist gerufen. Mit ${f.runWithTwo ? "zwei" : "drei"} weiteren Schellen darf man davonlaufen.`,
  },
  result: {
    title: "Wer gewinnt",
    text: ["Jede Partei zählt die Augen in ihren Stichen zusammen."],
    list: [
      "Die Spielerpartei gewinnt mit *61*. Den Gegenspielern reichen *60*, bei Gleichstand gewinnen also sie.",
      "Mit *Schneider* gewinnt die Spielerpartei ab 91 Augen; den Gegenspielern reichen dafür 90. Schneiderfrei ist die Spielerpartei also mit 31, die Gegenseite mit 30.",
      `*Schwarz* heißt: alle ${f.short ? "sechs" : "acht"} Stiche. Haben die anderen einen Stich ohne Augen, sind auch 120 Augen nur Schneider.`,
    ],
  },
  price: {
    title: "Die Abrechnung",
    text: [
      `Schwarz kommt zum Schneider dazu, und beides bekommt, wer gewinnt. Bei Tout und Sie zählt keins von beiden. Ein Tout kostet das ${f.tout === 2 ? "Doppelte" : `${f.tout}-Fache`}, ob gewonnen oder verloren.`,
      f.flatSolos && "Schneider und Schwarz werden nur gezahlt, wenn zwei gegen zwei spielen.",
      `${f.has("rufspiel") ? "Im Rufspiel bekommt jeder Gewinner den Spielwert, und jeder Verlierer zahlt ihn. " : ""}Wer allein spielt, rechnet mit allen dreien ab${f.soloSchneider ? `: Ein ${f.exampleGame} mit Schneider kostet jeden Gegenspieler ${f.withSchneider} und bringt dem Spielmacher ${f.schneiderPayout}` : ""}.`,
    ],
  },
});
