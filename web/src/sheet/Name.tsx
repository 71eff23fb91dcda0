import "./name.css";

/** A name in a narrow key or column: on up to two lines, as small as the longest word `among` its neighbours needs. */
export function Name({ name, among }: { name: string; among: string[] }) {
  const words = among.flatMap((other) => other.split(/[\s-]/));
  return (
    <span class="fitted-name" style={{ "--letters": Math.max(...words.map(({ length }) => length)) }}>
      <span>{name}</span>
    </span>
  );
}
