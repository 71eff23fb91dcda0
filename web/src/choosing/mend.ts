import type { Rules } from "../protocol";

export type Mending = "lastContract" | "rufspielOn" | "redeal" | "ramschOn" | "durchmarschOff";

/** Applies a change. Where it clashes with another option, that one gives way, and `note` says so. */
export function mend(before: Rules, change: Partial<Rules>): { rules: Rules; note?: Mending } {
  const rules = { ...before, ...change };
  const giveWay = (other: Partial<Rules>, note: Mending) => ({ rules: { ...rules, ...other }, note });
  if (rules.contracts.every((bid) => bid === "sie")) return { rules: before, note: "lastContract" };
  if (rules.durchmarsch && rules.all_pass !== "ramsch") {
    if (change.durchmarsch) return giveWay({ all_pass: "ramsch" }, "ramschOn");
    return { note: "durchmarschOff", ...mend({ ...before, durchmarsch: false }, change) };
  }
  if ((rules.all_pass === "muss" || rules.all_pass === "stock") && !rules.contracts.includes("rufspiel")) {
    if (change.all_pass) return giveWay({ contracts: ["rufspiel", ...rules.contracts] }, "rufspielOn");
    return giveWay({ all_pass: "redeal" }, "redeal");
  }
  return { rules };
}
