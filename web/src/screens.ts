/** Every screen but the first. Each is a file of its own, fetched when it is first shown; main.tsx gives it its address. */
import { lazy } from "./lazy";

export const Ask = lazy(async () => (await import("./advice/Ask")).Ask);
export const Daily = lazy(async () => (await import("./daily/Daily")).Daily);
export const Drills = lazy(async () => (await import("./drills/Drills")).Drills);
export const Games = lazy(async () => (await import("./games/Games")).Games);
export const Learn = lazy(async () => (await import("./learn/Learn")).Learn);
export const Play = lazy(async () => (await import("./play/Play")).Play);
export const You = lazy(async () => (await import("./player/You")).You);
export const OpenTables = lazy(async () => (await import("./public/OpenTables")).OpenTables);
export const Puzzles = lazy(async () => (await import("./puzzles/Puzzles")).Puzzles);
export const Import = lazy(async () => (await import("./review/Import")).Import);
export const Review = lazy(async () => (await import("./review/Review")).Review);
export const RulesPage = lazy(async () => (await import("./rules/RulesPage")).RulesPage);
export const SheetPage = lazy(async () => (await import("./sheet/SheetPage")).SheetPage);
export const Sheets = lazy(async () => (await import("./sheet/Sheets")).Sheets);
export const Tournament = lazy(async () => (await import("./tournament/Tournament")).Tournament);
