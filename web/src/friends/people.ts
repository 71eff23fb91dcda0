import type { Plate, View } from "../wire";

/** All the chairs, clockwise, with those that sit this deal out. */
export function chairsOf({ players, out = [] }: View): Plate[] {
  return [...players, ...out].sort((a, b) => a.chair - b.chair);
}

/** The viewer's own chair, also while he sits out. */
export function ownChair({ seat, players, out, you }: View): Plate | undefined {
  if (seat !== null) return players[seat];
  return you?.status === "seated"
    ? out?.find(({ name, bot, empty }) => name === you.name && !bot && !empty)
    : undefined;
}
