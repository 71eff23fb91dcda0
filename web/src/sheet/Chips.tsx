import type { ComponentChildren } from "preact";
import { Name } from "./Name";

interface ChipsProps {
  label: string;
  /** Only a screen reader gets the label. */
  bare?: boolean;
  /** Its labels are long words, which get smaller type where four share a line. */
  tight?: boolean;
  children: ComponentChildren;
}

export function Chips({ label, bare, tight, children }: ChipsProps) {
  return (
    <fieldset class={tight ? "chips tight" : "chips"}>
      <legend class={bare ? "visually-hidden" : undefined}>{label}</legend>
      <div>{children}</div>
    </fieldset>
  );
}

/** A key for a thumb, which stays down while it is `on`. */
export function Chip({ label, on, onTap }: { label: ComponentChildren; on?: boolean; onTap: () => void }) {
  return (
    <button type="button" class="chip" aria-pressed={Boolean(on)} onClick={onTap}>
      {label}
    </button>
  );
}

interface PeopleProps {
  label: string;
  names: string[];
  shown?: (name: string) => string;
  chosen?: string;
  onTap: (name: string) => void;
}

/** One of a round's people. */
export function People({ label, names, shown, chosen, onTap }: PeopleProps) {
  return (
    <Chips label={label}>
      {names.map((name) => (
        <Chip key={name} label={<Name name={shown?.(name) ?? name} />} on={name === chosen} onTap={() => onTap(name)} />
      ))}
    </Chips>
  );
}

interface CounterProps {
  label: string;
  /** The counts above zero that it steps through. */
  steps: number[];
  value: number;
  onChange: (value: number) => void;
}

export function Counter({ label, steps, value, onChange }: CounterProps) {
  if (steps.length === 0) return null;
  const less = steps.findLast((step) => step < value) ?? 0;
  const more = steps.find((step) => step > value) ?? value;
  return (
    <div class="counter">
      <button type="button" aria-label={`${label} −`} aria-disabled={less === value} onClick={() => onChange(less)}>
        −
      </button>
      <output>
        <small>{label}</small> <b>{value}</b>
      </output>
      <button type="button" aria-label={`${label} +`} aria-disabled={more === value} onClick={() => onChange(more)}>
        +
      </button>
    </div>
  );
}
