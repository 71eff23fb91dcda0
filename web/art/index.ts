/** Every picture of the page, by its path under dist/. */
export function pictures(): Record<string, string> {
  return {};
}
