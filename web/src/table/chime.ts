import { sound } from "../settings";

let context: AudioContext | undefined;

/** Two soft notes, like a glass touched with a ring. */
export function chime(): void {
  // Browsers refuse sound, with a warning, until the page has been touched.
  if (!sound.peek() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  void context.resume();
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
