import "./ui/base.css";
import { render } from "preact";
import { Home } from "./home/Home";
import { netTexts } from "./net/texts";
import { Play } from "./play/Play";
import { path } from "./router";
import { RulesPage } from "./rules/RulesPage";
import { DeadEnd } from "./ui/Backdrop";

function App() {
  const here = path.value.replace(/\/$/, "");
  if (here === "") return <Home />;
  if (here === "/rules") return <RulesPage />;
  const table = here.match(/^\/t\/([\w-]+)$/)?.[1];
  if (table) return <Play key={table} table={table} />;
  return <DeadEnd title={netTexts().noPage} />;
}

render(<App />, document.getElementById("app") as HTMLElement);
