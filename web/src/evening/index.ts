export { EveningControls, LastRoundNote } from "./LastRound";
export { Settlement, SettlementNotice, settlesByNotice } from "./Settlement";
export { SheetButton } from "./SheetButton";
export { Talk } from "./Talk";
