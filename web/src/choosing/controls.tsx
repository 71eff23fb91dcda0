import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Explained {
  name: string;
  hint: string;
}

export function Option({ name, hint, on, set }: Explained & { on: boolean; set: (on: boolean) => void }) {
  const id = useId();
  return (
    <div class="adjust-option">
      <button
        type="button"
        class="switch"
        role="switch"
        aria-checked={on}
        aria-describedby={id}
        onClick={() => set(!on)}
      >
        {name}
      </button>
      <p id={id}>{hint}</p>
    </div>
  );
}

interface SelectProps<T> extends Explained {
  options: [value: T, caption: string][];
  value: T;
  set: (value: T) => void;
}

export function Select<T extends string | number>({ name, hint, options, value, set }: SelectProps<T>) {
  const id = useId();
  return (
    <div class="adjust-option">
      <div class="adjust-price">
        <label for={id}>{name}</label>
        <select
          id={id}
          value={value}
          aria-describedby={`${id}-hint`}
          onChange={(event) => set(options[event.currentTarget.selectedIndex]?.[0] ?? value)}
        >
          {options.map(([option, caption]) => (
            <option key={option} value={option}>
              {caption}
            </option>
          ))}
        </select>
      </div>
      <p id={`${id}-hint`}>{hint}</p>
    </div>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <>
      <h3>{title}</h3>
      <div class="adjust-group">{children}</div>
    </>
  );
}
