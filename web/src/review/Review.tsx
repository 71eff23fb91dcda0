export function Review(_: { review?: string }) {
  return null;
}
