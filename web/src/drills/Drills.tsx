import { texts } from "../i18n/language";
import { DeadEnd } from "../ui/Backdrop";
import { Bidding } from "./Bidding";
import { Counting } from "./Counting";
import "../learn/learn.css";
import "./drills.css";

/** The screens at /drills/…. */
export function Drills({ drill }: { drill: string }) {
  if (drill === "bidding") return <Bidding />;
  if (drill === "counting") return <Counting />;
  return <DeadEnd title={texts().net.noPage} />;
}
