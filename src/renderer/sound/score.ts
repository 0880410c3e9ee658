import type { Show } from '../../engine/show-ids';
import type { Tension } from '../board/presentation';
import type { InstrumentName, MusicNote } from './instruments';

/** One bar of music. Its pitches are in semitones from middle C. */
interface Bar {
  root: number;
  chord: readonly [low: number, middle: number, high: number];
  tune: readonly [first: number, second: number];
}

interface Theme {
  bars: readonly Bar[];
  /** The sixteenths of a bar on which the tune's two notes fall. */
  tuneOn: readonly [number, number];
  /** The tempo at the lowest tension, in beats a minute. */
  tempo: number;
}

const THEMES: Record<Show, Theme> = {
  millionaire: {
    bars: [
      { root: -22, chord: [-3, 2, 5], tune: [9, 16] },
      { root: -26, chord: [-2, 2, 5], tune: [14, 9] },
      { root: -19, chord: [-3, 0, 5], tune: [12, 19] },
      { root: -24, chord: [-5, 0, 4], tune: [16, 7] },
    ],
    tuneOn: [0, 10],
    tempo: 72,
  },
  deal: {
    bars: [
      { root: -22, chord: [-7, -3, 0], tune: [14, 12] },
      { root: -17, chord: [-7, -2, 2], tune: [10, 14] },
      { root: -26, chord: [-7, -3, 2], tune: [17, 14] },
      { root: -27, chord: [-8, -5, 2], tune: [16, 9] },
    ],
    tuneOn: [4, 14],
    tempo: 78,
  },
};

const TEMPO_PER_TENSION = 14;
const SIXTEENTHS = 16;

/**
 * The rhythms of a bar, with one character for each sixteenth. A dot is a rest, and a digit picks a note of the chord.
 */
const RHYTHMS: Record<Tension, Record<'bass' | 'harp' | 'drum', string>> = {
  0: { bass: 'x.......x.......', harp: '..0...1.....2...', drum: '................' },
  1: { bass: 'x.....x.x.....x.', harp: '0.1.2.1.0.2.1.2.', drum: 'x...............' },
  2: { bass: 'x.x.x.x.x.x.x.x.', harp: '0.120.120.120.21', drum: 'x.......x.......' },
  3: { bass: 'x.xxx.xxx.xxx.xx', harp: '0212021202120121', drum: 'x..x....x..x....' },
};

const sixteenthsOf = (rhythm: string): number[] =>
  [...rhythm].flatMap((mark, at) => (mark === '.' ? [] : at));

/** Returns the notes of a bar. Their starts and lengths are in sixteenths, counted from the start of the bar. */
function notesOfBar({ root, chord, tune }: Bar, { tuneOn }: Theme, tension: Tension): MusicNote[] {
  const { bass, harp, drum } = RHYTHMS[tension];
  const playing =
    (instrument: InstrumentName, length: number, level: number) =>
    (pitch: number, start: number): MusicNote => ({ instrument, pitch, start, length, level });
  const stringsNote = playing('strings', SIXTEENTHS + 5, 0.04);
  const bassNote = playing('bass', 8 - tension * 1.5, 0.11 + tension * 0.01);
  const harpNote = playing('harp', 5 - tension * 0.5, 0.06 + tension * 0.008);
  const drumNote = playing('drum', 3, 0.13);
  const bellNote = playing('bell', 10, 0.05);
  return [
    ...chord.map((pitch) => stringsNote(pitch, 0)),
    ...sixteenthsOf(bass).map((at) => bassNote(root, at)),
    ...sixteenthsOf(harp).map((at) => harpNote(12 + (chord[Number(harp[at])] ?? root), at)),
    ...sixteenthsOf(drum).map((at) => drumNote(-22, at)),
    bellNote(tune[0], tuneOn[0]),
    bellNote(tune[1], tuneOn[1]),
  ];
}

/**
 * Returns one loop of a show's music, which is faster and busier at a higher tension. Its last notes continue past
 * `seconds`.
 */
export function scoreOf(show: Show, tension: Tension): { notes: MusicNote[]; seconds: number } {
  const theme = THEMES[show];
  const sixteenth = 60 / (theme.tempo + tension * TEMPO_PER_TENSION) / 4;
  const notes = theme.bars.flatMap((bar, index) =>
    notesOfBar(bar, theme, tension).map((note) => ({
      ...note,
      start: (index * SIXTEENTHS + note.start) * sixteenth,
      length: note.length * sixteenth,
    })),
  );
  return { notes, seconds: theme.bars.length * SIXTEENTHS * sixteenth };
}
