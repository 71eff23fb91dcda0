import type { Texts } from "../en";
import { advice } from "./advice";
import { beyond } from "./beyond";
import { choosing } from "./choosing";
import { crib } from "./crib";
import { daily } from "./daily";
import { device } from "./device";
import { dialect } from "./dialect";
import { drills } from "./drills";
import { evening } from "./evening";
import { fair } from "./fair";
import { friends } from "./friends";
import { games } from "./games";
import { hints } from "./hints";
import { home } from "./home";
import { houseRules } from "./houseRules";
import { language } from "./language";
import { learn } from "./learn";
import { menu } from "./menu";
import { net } from "./net";
import { online } from "./online";
import { player } from "./player";
import { practice } from "./practice";
import { puzzles } from "./puzzles";
import { reasons } from "./reasons";
import { result } from "./result";
import { review } from "./review";
import { reviewImport } from "./reviewImport";
import { rules } from "./rules";
import { sheet } from "./sheet";
import { sheetKeeper } from "./sheetKeeper";
import { sheetOutbox } from "./sheetOutbox";
import { sheetPage } from "./sheetPage";
import { sheetRefusals } from "./sheetRefusals";
import { strangers } from "./strangers";
import { table } from "./table";
import { talk } from "./talk";
import { tournament } from "./tournament";
import { ui } from "./ui";
import { words } from "./words";

export const texts: Texts = {
  advice,
  beyond,
  choosing,
  crib,
  daily,
  device,
  dialect,
  drills,
  evening,
  fair,
  friends,
  games,
  hints,
  home,
  houseRules,
  language,
  learn,
  menu,
  net,
  online,
  player,
  practice,
  puzzles,
  reasons,
  result,
  review,
  reviewImport,
  rules,
  sheet,
  sheetKeeper,
  sheetOutbox,
  sheetPage,
  sheetRefusals,
  strangers,
  table,
  talk,
  tournament,
  ui,
  words,
};
