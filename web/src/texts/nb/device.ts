import type { Texts } from "../en";

export const device: Texts["device"] = {
  noServer: [
    "Her kjører alt på din egen enhet, så ingen andre kan sette seg ved bordet.",
    "Vil dere spille sammen, starter en av dere Schafkopf-programmet på en datamaskin, eller dere bruker en server der det kjører. De andre trenger bare lenken.",
    "Spiller dere med ekte kort, kan du føre regnskapet her.",
  ],
  lead: "Ingen konto og ingen server: Alt du spiller, blir på denne enheten.",
  aboutData:
    "Én fil inneholder givene, regnskapene, fremgangen og innstillingene dine, og tar dem med til en annen enhet.",
  keepFile: "Hold den for deg selv: Den åpner plassene og regnskapene dine.",
  upload: "Les inn en datafil",
  imported: "Dataene dine er på plass",
  added:
    "Givene, regnskapene og fremgangen fra filen er lagt til. Det du allerede hadde stilt inn her, gjelder fortsatt.",
  diverged: (count) =>
    count === 1
      ? "Ett spillelag har spilt videre både her og på den andre enheten. Det står som det er her; den andre utgaven ligger fortsatt i filen."
      : `${count} spillelag har spilt videre både her og på den andre enheten. De står som de er her; de andre utgavene ligger fortsatt i filen.`,
  stayOn: (server) => `Spillelag som ligger på ${server}, blir der. Les inn filen der for å få dem tilbake.`,
  failures: {
    withoutServer: "Serveren svarte ikke, så filen inneholder bare det som ligger på denne enheten.",
    tooLarge: "Filen er over 200 MB og kan ikke være en datafil herfra.",
    notOurs:
      "Denne filen kommer ikke fra «Last ned dataene mine». Giv fra andre programmer leser du inn under «Analyse».",
    newer: "Filen kommer fra en nyere versjon. Gå på nett og åpne Schafkopf på nytt, så oppdateres det.",
    damaged: "Filen er ufullstendig eller er blitt endret, så ingenting ble lest inn. Last den ned på nytt.",
    withoutDeals:
      "Filen er lest inn, men noen giv ble ikke lagret akkurat nå. Les den inn igjen senere; ingenting telles to ganger.",
    notStored: "Lagringen på denne enheten er full eller sperret, så ingenting ble lest inn.",
  },
};
