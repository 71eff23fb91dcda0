import "./ui/base.css";
// Safari allows sound from a tap on, and the first comes before the table is fetched.
import "./table/sounds";
import { render } from "preact";
import { startCore } from "./core/client";
import { hasServer } from "./deployment";
import { startUploads } from "./device/uploads";
import { startGrading } from "./games/history";
import { Home } from "./home/Home";
import { hasTexts, loadLanguage, texts } from "./i18n/language";
import { install } from "./install/updates";
import { preload } from "./lazy";
import { routeDownloads } from "./net/downloads";
import { AfterPrivateLink } from "./player/AddDevice";
import { enrolled } from "./player/player";
import { path } from "./router";
import {
  Ask,
  Daily,
  Drills,
  Games,
  Import,
  Learn,
  OpenTables,
  Play,
  Puzzles,
  Review,
  RulesPage,
  SheetPage,
  Sheets,
  Tournament,
  You,
} from "./screens";
import { DeadEnd } from "./ui/Backdrop";
import { guardDoubleTaps } from "./ui/doubleTap";
import { Fetching } from "./ui/Fetching";
import { StorageNotice } from "./ui/StorageNotice";

function NoPage() {
  return <DeadEnd title={texts().net.noPage} />;
}

function addressedScreen() {
  const here = path.value.replace(/\/$/, "");
  if (here === "") return <Home />;
  if (here === "/rules") return <RulesPage />;
  if (here === "/advice") return <Ask />;
  if (here === "/games" || here === "/games/progress") return <Games progress={here !== "/games"} />;
  if (here === "/games/import") return <Import keeping />;
  if (here === "/open" && hasServer) return <OpenTables />;
  if (here === "/you") return <You />;
  if (here === "/daily" && hasServer) return <Daily />;
  const [, area, item] = here.match(/^\/(drills|learn|puzzles|review|sheet)(?:\/([\w-]+))?$/) ?? [];
  if (area === "drills") return item ? <Drills drill={item} /> : <Learn />;
  if (area === "learn") return <Learn lesson={item} />;
  if (area === "puzzles") return <Puzzles puzzle={item} />;
  if (area === "review") return <Review review={item} />;
  if (area === "sheet") return item ? <SheetPage key={item} id={item} /> : <Sheets />;
  const below = here.match(/^\/tournament((?:\/[\w-]+){0,3})$/)?.[1];
  if (below !== undefined) return <Tournament address={below} />;
  const table = here.match(/^\/t\/([\w-]+)$/)?.[1];
  if (table) return <Play key={table} table={table} />;
  return <NoPage />;
}

function App() {
  if (!hasTexts()) return <Fetching failed />;
  return (
    <>
      <StorageNotice />
      <AfterPrivateLink>{addressedScreen()}</AfterPrivateLink>
    </>
  );
}

/** The texts and the addressed screen are fetched side by side, and before the service worker takes up the line. */
async function start() {
  const screen = preload(addressedScreen());
  await loadLanguage();
  guardDoubleTaps();
  startCore();
  routeDownloads();
  startUploads();
  startGrading();
  void enrolled();
  render(<App />, document.getElementById("app") as HTMLElement);
  await screen;
  install();
}

void start();
