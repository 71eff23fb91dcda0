import { ink } from "./palette";

export type Point = readonly [x: number, y: number];

export const round = (n: number): number => Math.round(n * 10) / 10;

/** A whole picture. Everything in it inherits the key block's outline. */
export const svg = (viewBox: string, ...parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" fill="none" stroke="${ink}" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">${parts.join("")}</svg>\n`;

/** An outlined area. */
export const shape = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;

/** Colour without an outline. */
export const wash = (d: string, fill: string): string => `<path d="${d}" fill="${fill}" stroke="none"/>`;

export const shadow = (d: string): string => `<path d="${d}" fill="${ink}" stroke="none" opacity=".2"/>`;

export const line = (d: string, width = 1, colour = ink): string =>
  `<path d="${d}" stroke-width="${width}"${colour === ink ? "" : ` stroke="${colour}"`}/>`;

/** An outlined band along a path: a staff, a strap, a stem. */
export const cord = (d: string, width: number, colour: string): string => line(d, width + 2.6) + line(d, width, colour);

export const disc = (x: number, y: number, r: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"${r < 4 ? ' stroke-width="1"' : ""}/>`;

export const dot = (x: number, y: number, r: number, fill = ink): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke="none"/>`;

export const group = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join("")}</g>`;

/** Draws `art` with its origin at the point. */
export const place = ([x, y]: Point, art: string, degrees = 0, scale = 1): string =>
  group(
    `translate(${round(x)} ${round(y)})${degrees ? `rotate(${round(degrees)})` : ""}${scale === 1 ? "" : `scale(${scale})`}`,
    art,
  );

export const flip = (...parts: string[]): string => group("scale(-1 1)", ...parts);

/** The parts and their mirror image. */
export const paired = (...parts: string[]): string => parts.join("") + flip(...parts);

/** Path data that repeats a relative `stroke` at even steps from one point to another. */
export function row([x1, y1]: Point, [x2, y2]: Point, count: number, stroke: string): string {
  return Array.from({ length: count }, (_, i) => {
    const t = i / (count - 1);
    return `M${round(x1 + (x2 - x1) * t)} ${round(y1 + (y2 - y1) * t)}${stroke}`;
  }).join("");
}

/** The cutter's shading: a row of fine parallel strokes. */
export const hatch = (from: Point, to: Point, count: number, stroke: string): string =>
  line(row(from, to, count, stroke), 0.7);

export const studs = (from: Point, to: Point, count: number, colour: string): string =>
  cord(row(from, to, count, "h.1"), 2.6, colour);

/** Shows `art` only inside the outline `d`; `id` is unique in the picture. */
export const clipped = (id: string, d: string, ...art: string[]): string =>
  `<clipPath id="${id}"><path d="${d}"/></clipPath><g clip-path="url(#${id})">${art.join("")}</g>`;
