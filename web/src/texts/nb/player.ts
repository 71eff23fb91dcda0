import type { Texts } from "../en";

export const player: Texts["player"] = {
  title: "Dine enheter og data",
  lead: "Ingen konto og ikke noe passord: Serveren kjenner igjen nettleseren på en informasjonskapsel.",
  devices: "Enheter",
  aboutDevices: "Den private lenken din tar med spillelagene og plassene dine til en annen enhet.",
  addDevice: "Legg til en enhet",
  linkAdvice: "Skann koden med den andre enheten, eller åpne lenken der.",
  keepPrivate: "Bare for deg: Den som har denne lenken, ser kortene dine og spiller som deg, i alle spillelagene dine.",
  data: "Data",
  aboutData: "Serveren lagrer spillelagene dine, navnet ditt i hvert av dem og givene du har spilt.",
  download: "Last ned dataene mine",
  delete: "Slett dataene mine",
  whatGoes:
    "Plassene dine, givene dine og bordene der bare du spiller, blir slettet for alle enhetene dine. Det kan ikke angres.",
  whatStays: "Giver du har spilt med andre, blir stående i regnskapet deres, i en kolonne uten navnet ditt.",
  whatWaits:
    "Noe av det du har ført i et regnskap, har ikke nådd serveren ennå. Det blir også slettet, og de andre får aldri se det.",
  deleteForGood: "Slett for godt",
  deleted: "Dataene dine er slettet.",
  noCookie:
    "Nettleseren blokkerer informasjonskapsler, så serveren kjenner den ikke igjen. Tillat dem for dette nettstedet, og prøv igjen.",
  noLink: "Denne private lenken gjelder ikke lenger. Hent en ny på den andre enheten din.",
  goOn: "Fortsett uten",
  linkOf: (name) => `Dette er den private lenken til ${name}`,
  linkOfAnother: "Dette er en annen spillers private lenke",
  hasRounds: "Denne nettleseren har allerede egne spillelag.",
  keepMine: "Behold det jeg har",
  merge: "Det er også meg",
  merging: "«Det er også meg» gjør de to til én spiller for godt: Hver enhet får da alle spillelagene og plassene.",
  hasSeat: (name) => `Ved dette bordet er du ${name}.`,
  keepSeat: "Behold plassen min",
  borrowSeat: "Åpne den andre plassen",
  borrowing: "Den andre plassen åpnes bare i denne fanen. Du beholder din egen.",
};
