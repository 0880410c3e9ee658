interface Instrument {
  wave: OscillatorType;
  /** The tones that make up a note. Each has a multiple of the note's frequency, and a share of its level. */
  tones: readonly (readonly [ratio: number, share: number])[];
  /** The cutoff of the low-pass filter, in hertz. */
  cutoff: number;
  /** How long a note takes to reach its full level, in seconds. */
  attack: number;
  /** Whether a note fades from its start, like a bell's. Otherwise it is held, like a horn's. */
  isStruck: boolean;
  /** If set, a note starts at this multiple of its frequency and falls quickly, as a drum's does. */
  fallsFrom?: number;
}

const ONE_TONE = [[1, 1]] as const;
/** Two tones that are slightly out of tune sound like several players. */
const CHORUS = [
  [0.997, 0.6],
  [1.003, 0.4],
] as const;
const CHIME = [
  [1, 0.7],
  [2, 0.22],
  [4.01, 0.08],
] as const;

const INSTRUMENTS = {
  strings: { wave: 'sawtooth', tones: CHORUS, cutoff: 750, attack: 0.5, isStruck: false },
  horn: { wave: 'sawtooth', tones: CHORUS, cutoff: 1500, attack: 0.04, isStruck: false },
  bass: { wave: 'sawtooth', tones: ONE_TONE, cutoff: 380, attack: 0.012, isStruck: true },
  harp: { wave: 'triangle', tones: ONE_TONE, cutoff: 2400, attack: 0.006, isStruck: true },
  bell: { wave: 'sine', tones: CHIME, cutoff: 5000, attack: 0.005, isStruck: true },
  drum: { wave: 'triangle', tones: ONE_TONE, cutoff: 600, attack: 0.005, isStruck: true, fallsFrom: 2.2 },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

export interface MusicNote {
  instrument: InstrumentName;
  /** The pitch in semitones from middle C. */
  pitch: number;
  /** `start` and `length` are in seconds. */
  start: number;
  length: number;
  level: number;
}

const MIDDLE_C = 261.63;
const FALL_SECONDS = 0.07;
/** The share of its level that a struck note has left when its final fade begins. */
const DIED_AWAY = 0.02;
const ECHO = { seconds: 0.19, level: 0.22 };

/** Returns how many seconds the notes last, including the last echo. */
export const lengthOf = (notes: readonly MusicNote[]): number =>
  Math.max(...notes.map(({ start, length }) => start + length)) + ECHO.seconds;

function shape(gain: AudioParam, { attack, isStruck }: Instrument, at: number, note: MusicNote): void {
  const { length, level } = note;
  gain.setValueAtTime(0, at);
  gain.linearRampToValueAtTime(level, at + attack);
  if (isStruck) gain.exponentialRampToValueAtTime(level * DIED_AWAY, at + length * 0.9);
  else gain.linearRampToValueAtTime(level * 0.8, at + length * 0.65);
  gain.linearRampToValueAtTime(0, at + length);
}

function playNote(note: MusicNote, output: AudioNode, from: number): void {
  const { context } = output;
  const instrument: Instrument = INSTRUMENTS[note.instrument];
  const at = from + note.start;
  for (const [ratio, share] of instrument.tones) {
    const frequency = MIDDLE_C * 2 ** (note.pitch / 12) * ratio;
    const tone = new OscillatorNode(context, { type: instrument.wave, frequency });
    if (instrument.fallsFrom) {
      tone.frequency.setValueAtTime(frequency * instrument.fallsFrom, at);
      tone.frequency.exponentialRampToValueAtTime(frequency, at + FALL_SECONDS);
    }
    const envelope = new GainNode(context, { gain: 0 });
    shape(envelope.gain, instrument, at, { ...note, level: note.level * share });
    tone.connect(envelope).connect(output);
    tone.start(at);
    tone.stop(at + note.length);
  }
}

/** Plays the notes, starting now. An echo makes them sound as if they were in a large room. */
export function playNotes(notes: readonly MusicNote[], output: AudioNode): void {
  const { context } = output;
  const from = context.currentTime;
  const echo = new DelayNode(context, { delayTime: ECHO.seconds, maxDelayTime: ECHO.seconds * 2 });
  echo.connect(new GainNode(context, { gain: ECHO.level })).connect(output);
  for (const name of new Set(notes.map(({ instrument }) => instrument))) {
    const filter = new BiquadFilterNode(context, { frequency: INSTRUMENTS[name].cutoff });
    filter.connect(output);
    filter.connect(echo);
    for (const note of notes) if (note.instrument === name) playNote(note, filter, from);
  }
}
