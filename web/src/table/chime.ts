import { sound } from "../settings";

let context: AudioContext | undefined;

/** Safari lets sound begin only inside a tap or a key press, and stops it again for a phone call or a locked screen. */
function allowSound(): void {
  // Not every key counts as a gesture, and without one a browser warns.
  if (!sound.peek() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // A device without an output refuses, and the game goes on in silence.
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowSound);

/** Two soft notes, like a glass touched with a ring. */
export function chime(): void {
  allowSound();
  // Notes given to a context that stands still would all sound at the next tap.
  if (!sound.peek() || context?.state !== "running") return;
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
