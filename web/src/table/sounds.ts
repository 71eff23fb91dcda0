/** The table's sounds, which are all computed here. */
import { cardSounds, sound } from "../settings";
import type { Step } from "./steps";

let context: AudioContext | undefined;

/** Safari lets sound begin only inside a tap or a key press, and stops it again for a phone call or a locked screen. */
function allowSound(): void {
  // Not every key counts as a gesture, and without one a browser warns.
  if (!(sound.peek() || cardSounds.peek()) || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // A device without an output refuses, and the game goes on in silence.
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowSound);

/** What is given to a context that stands still would all sound at the next tap. */
function running(): AudioContext | undefined {
  allowSound();
  return context?.state === "running" ? context : undefined;
}

/** Two soft notes, like a glass touched with a ring. */
export function chime(): void {
  const context = sound.peek() && running();
  if (!context) return;
  for (const [i, frequency] of [659, 880].entries()) {
    const start = context.currentTime + i * 0.09;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.045, start + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.45);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}

/** A burst of noise whose pitch slides. Times are in seconds. */
interface Rustle {
  at: number;
  rise: number;
  fall: number;
  hertz: [from: number, to: number];
  gain: number;
}

const flick = (at: number): Rustle => ({ at, rise: 0.006, fall: 0.05, hertz: [3000, 5200], gain: 0.09 });

const rustles: Partial<Record<Step["kind"], Rustle[]>> = {
  // Cards flicked off the pack.
  packet: [0, 0.045, 0.09].map(flick),
  // The snap of a corner, and the knuckle on the wood.
  card: [
    { at: 0, rise: 0.002, fall: 0.045, hertz: [2400, 1500], gain: 0.16 },
    { at: 0.008, rise: 0.003, fall: 0.11, hertz: [220, 130], gain: 0.7 },
  ],
  // Four cards swept over the table, and squared.
  gather: [
    { at: 0, rise: 0.14, fall: 0.22, hertz: [700, 2200], gain: 0.07 },
    { at: 0.27, rise: 0.003, fall: 0.05, hertz: [900, 600], gain: 0.14 },
  ],
};

let noise: AudioBuffer | undefined;

function whiteNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.getChannelData(0).set(Array.from({ length: sampleRate }, () => Math.random() * 2 - 1));
  return buffer;
}

/** Steps that follow faster than this, as when the page catches up, would rattle. */
const shortestGap = 0.1;
let quietUntil = 0;

/** The sound of the cards in a step, if they make one. No two are quite alike. */
export function rustle(step: Step): void {
  const bursts = rustles[step.kind];
  const context = bursts && cardSounds.peek() && !document.hidden && running();
  if (!context || context.currentTime < quietUntil) return;
  quietUntil = context.currentTime + shortestGap;
  noise ??= whiteNoise(context);
  const pitch = 0.9 + Math.random() * 0.2;
  for (const { at, rise, fall, hertz, gain } of bursts) {
    const start = context.currentTime + at;
    const end = start + rise + fall;
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 0.9 });
    band.frequency.setValueAtTime(hertz[0] * pitch, start);
    band.frequency.exponentialRampToValueAtTime(hertz[1] * pitch, end);
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(gain, start + rise);
    volume.gain.exponentialRampToValueAtTime(gain / 100, end);
    source.connect(band).connect(volume).connect(context.destination);
    source.start(start, Math.random() / 2, rise + fall);
  }
}
