interface Instrument {
  wave: OscillatorType;
  /** Each tone of a note: its frequency as a multiple of the note's, and its share of the level. */
  tones: readonly (readonly [ratio: number, share: number])[];
  /** In hertz. What lies above it is softened. */
  cutoff: number;
  /** In seconds. */
  attack: number;
  /** A struck note dies away from its start. */
  isStruck: boolean;
  /** The multiple of its frequency from which a note falls, as a drum's does. */
  fallsFrom?: number;
}

const ONE_TONE = [[1, 1]] as const;
/** Two tones a little apart sound like several players. */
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

export interface Note {
  instrument: InstrumentName;
  /** In semitones from middle C. */
  pitch: number;
  /** These two are in seconds. */
  start: number;
  length: number;
  level: number;
}

const MIDDLE_C = 261.63;
const FALL_SECONDS = 0.07;
/** The share of its level that a struck note has left, when it is faded out. */
const DIED_AWAY = 0.02;
const ECHO = { seconds: 0.19, level: 0.22 };

/** In seconds, to the end of the last echo. */
export const lengthOf = (notes: readonly Note[]): number =>
  Math.max(...notes.map(({ start, length }) => start + length)) + ECHO.seconds;

function shape(gain: AudioParam, { attack, isStruck }: Instrument, at: number, note: Note): void {
  const { length, level } = note;
  gain.setValueAtTime(0, at);
  gain.linearRampToValueAtTime(level, at + attack);
  if (isStruck) gain.exponentialRampToValueAtTime(level * DIED_AWAY, at + length * 0.9);
  else gain.linearRampToValueAtTime(level * 0.8, at + length * 0.65);
  gain.linearRampToValueAtTime(0, at + length);
}

function playNote(note: Note, output: AudioNode, from: number): void {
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

/** Plays them from now, with an echo that gives the studio its size. */
export function playNotes(notes: readonly Note[], output: AudioNode): void {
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
