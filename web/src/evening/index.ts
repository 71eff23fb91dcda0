export { EveningControls, LastRoundNote } from "./LastRound";
export { Settlement } from "./Settlement";
export { SheetButton } from "./SheetButton";
export { Talk } from "./Talk";
