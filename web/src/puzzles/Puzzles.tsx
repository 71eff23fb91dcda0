export function Puzzles(_: { puzzle?: string }) {
  return null;
}
