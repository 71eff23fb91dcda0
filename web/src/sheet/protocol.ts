import type { Sheet } from "../wire";

export type { Entry, Line, RealTable as Table, RowKind, Sheet, SheetEvening as Evening, Traits } from "../wire";
export type Balance = Pick<Sheet, "totals" | "payments">;
