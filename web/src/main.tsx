import "./ui/base.css";
import { render } from "preact";
import { Ask } from "./advice/Ask";
import { startCore } from "./core/client";
import { Daily } from "./daily/Daily";
import { hasServer } from "./deployment";
import { startUploads } from "./device/uploads";
import { Drills } from "./drills/Drills";
import { Games } from "./games/Games";
import { startGrading } from "./games/history";
import { Home } from "./home/Home";
import { texts } from "./i18n/language";
import { install } from "./install/updates";
import { Learn } from "./learn/Learn";
import { routeDownloads } from "./net/downloads";
import { Play } from "./play/Play";
import { AfterPrivateLink } from "./player/AddDevice";
import { enrolled } from "./player/player";
import { You } from "./player/You";
import { Puzzles } from "./puzzles/Puzzles";
import { Import } from "./review/Import";
import { Review } from "./review/Review";
import { path } from "./router";
import { RulesPage } from "./rules/RulesPage";
import { SheetPage } from "./sheet/SheetPage";
import { Sheets } from "./sheet/Sheets";
import { DeadEnd } from "./ui/Backdrop";
import { guardDoubleTaps } from "./ui/doubleTap";
import { StorageNotice } from "./ui/StorageNotice";

function App() {
  const here = path.value.replace(/\/$/, "");
  if (here === "") return <Home />;
  if (here === "/rules") return <RulesPage />;
  if (here === "/advice") return <Ask />;
  if (here === "/games" || here === "/games/progress") return <Games progress={here !== "/games"} />;
  if (here === "/games/import") return <Import keeping />;
  if (here === "/you") return <You />;
  if (here === "/daily" && hasServer) return <Daily />;
  const [, area, item] = here.match(/^\/(drills|learn|puzzles|review|sheet)(?:\/([\w-]+))?$/) ?? [];
  if (area === "drills") return item ? <Drills drill={item} /> : <Learn />;
  if (area === "learn") return <Learn lesson={item} />;
  if (area === "puzzles") return <Puzzles puzzle={item} />;
  if (area === "review") return <Review review={item} />;
  if (area === "sheet") return item ? <SheetPage key={item} id={item} /> : <Sheets />;
  const table = here.match(/^\/t\/([\w-]+)$/)?.[1];
  if (table) return <Play key={table} table={table} />;
  return <DeadEnd title={texts().net.noPage} />;
}

guardDoubleTaps();
startCore();
routeDownloads();
install();
startUploads();
startGrading();
void enrolled();
render(
  <>
    <StorageNotice />
    <AfterPrivateLink>
      <App />
    </AfterPrivateLink>
  </>,
  document.getElementById("app") as HTMLElement,
);
