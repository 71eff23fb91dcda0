import "./name.css";

/** The letters in the longest piece of a name that cannot be broken. */
export function unbrokenLength(name: string): number {
  return Math.max(1, ...name.split(/[\s-]/).map(({ length }) => length));
}

/** A name in a narrow key or column: on up to two lines, and smaller where it is long. */
export function Name({ name }: { name: string }) {
  return (
    <span class="fitted-name" style={{ "--letters": unbrokenLength(name) }}>
      <span>{name}</span>
    </span>
  );
}
