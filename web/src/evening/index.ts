export { EveningControls, LastRoundNote } from "./LastRound";
export { ScoreSheet } from "./ScoreSheet";
export { Settlement } from "./Settlement";
export { SheetButton } from "./SheetButton";
export { Talk } from "./Talk";
