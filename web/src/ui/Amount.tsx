import "./amount.css";

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

/** A gain or a loss, told apart by sign and by colour. */
export function Amount({ value }: { value: number }) {
  return <span class={value > 0 ? "gain" : value < 0 ? "loss" : undefined}>{signed(value)}</span>;
}
