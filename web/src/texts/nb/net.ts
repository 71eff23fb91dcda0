import type { Texts } from "../en";

export const net: Texts["net"] = {
  trouble: {
    offline: "Ingen forbindelse med serveren.",
    storage: "Serveren får ikke lagret akkurat nå. Kanskje disken er full.",
    disk: "Denne enheten får ikke lagret. Frigjør litt plass; ingenting er tapt.",
    unknownTable: "Dette bordet finnes ikke",
    notSeated: "Du har ikke plass ved dette bordet",
    stale: "Spillet har gått videre.",
    busy: "Det ble for mye på én gang for serveren. Vent litt.",
    tooLarge: "Dette er for langt. Kort det ned.",
    full: "Dette bordet er fullt.",
    refused: "Serveren godtok ikke dette. Prøv en gang til.",
    fault: "Det er en feil på serveren, så det hjelper ikke å prøve igjen. Si fra til den som drifter den.",
  },
  wentBack: "Serveren har mistet de siste trekkene. Spillet fortsetter fra før dem.",
  retrying: "Vi prøver igjen, og spillet ditt er tatt vare på.",
  checkLink: "Sjekk lenken, eller sett deg ved et nytt bord.",
  connecting: "Finner plassen din …",
  noTable: "Dette bordet kan ikke åpnes",
  noPage: "Denne siden finnes ikke",
};
