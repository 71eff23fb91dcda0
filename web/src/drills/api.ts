import { call } from "../net/api";
import type { ChosenRules } from "../wire";

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

export function fetchBidding(rules: ChosenRules) {
  return call("POST /api/drills/bidding", { body: { rules, seed: newSeed() } });
}

export function fetchCounting(tricks: number) {
  return call("POST /api/drills/counting", { body: { tricks, seed: newSeed() } });
}
