import type { Grade } from "../wire";

const signs = { mistake: "?", unlucky: "!" };

/** A sign for a decision that deserves a look. The text around it must say the same. */
export function Mark({ verdict }: { verdict?: Grade["verdict"] }) {
  if (!verdict || verdict === "good") return null;
  return <span class={`review-mark ${verdict}`} data-sign={signs[verdict]} aria-hidden="true" />;
}
