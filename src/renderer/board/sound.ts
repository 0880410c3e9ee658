import type { Cue } from './studio';

/** Pitch in semitones from middle C, then start and length in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

const run = (pitches: number[], gap: number, length: number, from = 0): Note[] =>
  pitches.map((pitch, index) => [pitch, from + index * gap, length]);
const ring = (from: number): Note[] => run([19, 23, 19, 23, 19, 23, 19, 23], 0.045, 0.07, from);

const CUES: Record<Cue, Note[]> = {
  select: run([14], 0, 0.08),
  lock: [...run([-17, -5], 0, 0.7), ...run([2], 0, 0.5, 0.09)],
  right: run([7, 12, 16, 19], 0.07, 0.45),
  wrong: [...run([-2, -6], 0.18, 0.5), ...run([-18], 0, 0.9, 0.18)],
  lifeline: run([5, 10, 17], 0.05, 0.25),
  case: [...run([-8, -3], 0.05, 0.07), ...run([12, 19], 0.08, 0.4, 0.2)],
  phone: [...ring(0), ...ring(0.55)],
  win: [...run([0, 4, 7, 12, 16], 0.1, 0.4), ...run([0, 7, 14, 19, 24], 0.02, 1.3, 0.55)],
};

const MIDDLE_C = 261.63;
const NOTE_GAIN = 0.16;

let context: AudioContext | undefined;
let rest: number | undefined;

function sound(notes: Note[], volume: number): void {
  const audio = (context ??= new AudioContext());
  void audio.resume();
  for (const [pitch, start, length] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: MIDDLE_C * 2 ** (pitch / 12) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(NOTE_GAIN * volume ** 2, at + 0.01);
    envelope.gain.exponentialRampToValueAtTime(1e-5, at + length * 2);
    tone.connect(envelope).connect(audio.destination);
    tone.onended = () => envelope.disconnect();
    tone.start(at);
    tone.stop(at + length * 2);
  }
  // A running context costs CPU even in silence.
  clearTimeout(rest);
  rest = window.setTimeout(() => void audio.suspend(), 3500);
}

/** Waits for the next frame, so that starting the audio never delays the picture. */
export function playCue(cue: Cue, volume: number): void {
  if (volume > 0) requestAnimationFrame(() => setTimeout(() => sound(CUES[cue], volume)));
}
