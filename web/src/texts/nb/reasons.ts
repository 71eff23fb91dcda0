import type { Facts } from "../../result/reasons";
import type { Texts } from "../en";

const declarers = (f: Facts) => (f.alone ? "spillefører" : "spilleførers side");

export const reasons: Texts["reasons"] = {
  declarers_61: (f) => `Det trengs ${f.toWin} kortpoeng for å vinne, og ${declarers(f)} fikk ${f.side}.`,
  declarers_90: (f) => `Med ${f.took} kortpoeng vinner ${declarers(f)}, men Schneider krever ${f.forSchneider}.`,
  defence_60: (f) => `Forsvaret trenger ${f.toWin} kortpoeng for å vinne, og fikk ${f.rest}.`,
  sixty_all: (f) => `Ved 60:60 vinner forsvaret, for ${declarers(f)} trenger 61 kortpoeng.`,
  defence_89: (f) =>
    `Forsvaret vinner, men er ett poeng fra Schneider: Til det trengs ${f.forSchneider}, og de fikk ${f.took}.`,
  declarers_schneider: (f) => `Schneider krever ${f.forSchneider} kortpoeng, og ${declarers(f)} fikk ${f.side}.`,
  defence_schneider: (f) => `Forsvaret trenger bare ${f.forSchneider} kortpoeng til Schneider, og fikk ${f.rest}.`,
  blank_trick: () => "Schneider, men ikke Schwarz: Det krever alle stikk, og taperne fikk et stikk uten poeng.",
  declarers_schwarz: (f) => `Schwarz: Alle stikkene gikk til ${declarers(f)}. Det kommer i tillegg til Schneider.`,
  defence_schwarz: () => "Schwarz: Forsvaret tok alle stikkene. Det kommer i tillegg til Schneider.",
  tout_made: () => "Tout er vunnet: Spillefører tok alle stikkene. Schneider og Schwarz regnes ikke i Tout.",
  tout_lost: (f) => `Tout krever alle stikk. Forsvaret tok stikk nr. ${f.trick}, og dermed er spillet tapt.`,
  tout_lost_blank: (f) => `Tout krever alle stikk. Forsvaret tok stikk nr. ${f.trick}, og det teller også uten poeng.`,
  sie: () => "Sie: alle de høyeste trumfene på én hånd. Den kan ikke tapes, så kortene legges bare opp.",
  most_points: (f) => `I Ramsch taper den som har flest kortpoeng: her ${f.side}.`,
  tie_tricks: (f) => `Likt med ${f.side} kortpoeng, så den med flest stikk taper.`,
  tie_trumps: (f) => `Likt med ${f.side} kortpoeng og i stikk, så den med flest trumf i stikkene taper.`,
  tie_highest_trump: (f) =>
    `Likt med ${f.side} kortpoeng, i stikk og i trumf, så den som tok inn den høyeste trumfen, taper.`,
  tie_later_trick: (f) => `Likt med ${f.side} kortpoeng og i alt annet, så den som tok stikk sist, taper.`,
  tie_by_trump: (f) => `Likt med ${f.side} kortpoeng, så den som tok inn den høyeste trumfen, taper.`,
  bettel_made: () => "Bettel er vunnet: Spillefører tok ingen stikk. Kortpoeng teller ikke.",
  bettel_lost: (f) => `I Bettel må spillefører unngå alle stikk, men tok stikk nr. ${f.trick}. Dermed er spillet tapt.`,
  draw: () => "Ved 60:60 betaler ingen, for begge sider trenger 61 kortpoeng.",
  pair_won: (f) => `Vinnerne trengte ${f.toWin} kortpoeng, og fikk ${f.took}.`,
  pair_sixty_all: () => "Ved 60:60 taper siden som trengte 61 kortpoeng.",
  pair_schneider: (f) => `Vinnerne trengte ${f.forSchneider} kortpoeng til Schneider, og fikk ${f.took}.`,
  pair_schwarz: () => "Schwarz: Vinnerne tok alle stikkene. Det kommer i tillegg til Schneider.",
  unpaid: () => "Med disse reglene betales ikke Schneider og Schwarz i dette spillet.",
  durchmarsch: (f) => `Durchmarsch: 91 kortpoeng eller mer vinner en Ramsch, her ${f.side}.`,
  all_passed: (f) =>
    `Alle betaler ${f.stake} til potten (Stock). Paret som spiller neste Rufspiel, vinner den eller må doble den.`,
};
