import type { Cue } from '../board/presentation';
import type { InstrumentName, MusicNote } from './instruments';

interface Playing {
  level: number;
  /** `length`, `from` and `gap` are in seconds. With no gap, the notes sound together as a chord. */
  length: number;
  from?: number;
  gap?: number;
}

const on = (
  instrument: InstrumentName,
  pitches: number[],
  { from = 0, gap = 0, ...rest }: Playing,
): MusicNote[] => pitches.map((pitch, index) => ({ instrument, pitch, start: from + index * gap, ...rest }));

const ring = (from: number): MusicNote[] =>
  on('bell', [17, 21, 17, 21, 17, 21, 17, 21], { level: 0.3, length: 0.16, from, gap: 0.045 });

/** Every cue is in D minor or F major, so that it is in tune with the music of either show. */
export const CUES: Record<Cue, MusicNote[]> = {
  select: [
    ...on('bell', [14], { level: 0.28, length: 0.35 }),
    ...on('harp', [2], { level: 0.2, length: 0.2 }),
  ],
  lock: [
    ...on('drum', [-22], { level: 0.3, length: 0.6 }),
    ...on('horn', [-10, -3, 2], { level: 0.09, length: 0.9, gap: 0.04 }),
  ],
  right: [
    ...on('bell', [5, 12, 17, 21], { level: 0.19, length: 1, gap: 0.07 }),
    ...on('horn', [-7, 0, 9], { level: 0.08, length: 0.8, from: 0.14 }),
  ],
  wrong: [
    ...on('harp', [5, 2], { level: 0.26, length: 0.7, gap: 0.2 }),
    ...on('horn', [-14, -7, -2], { level: 0.08, length: 1, from: 0.2 }),
    ...on('drum', [-26], { level: 0.2, length: 0.7, from: 0.2 }),
  ],
  lifeline: [
    ...on('harp', [2, 7, 9, 14, 19], { level: 0.2, length: 0.5, gap: 0.045 }),
    ...on('bell', [21], { level: 0.18, length: 0.9, from: 0.23 }),
  ],
  case: [
    ...on('drum', [-5, 0], { level: 0.3, length: 0.1, gap: 0.09 }),
    ...on('harp', [2, 9, 14], { level: 0.18, length: 0.5, from: 0.35, gap: 0.06 }),
    ...on('bell', [14, 21], { level: 0.17, length: 0.9, from: 0.55 }),
  ],
  phone: [...ring(0), ...ring(0.55)],
  offer: [
    ...on('harp', [-3, 0, 2, 5, 7, 9, 12, 14], { level: 0.2, length: 0.25, gap: 0.1 }),
    ...on('drum', [-22], { level: 0.24, length: 0.6, from: 0.85 }),
    ...on('bell', [9, 16], { level: 0.15, length: 1.1, from: 0.85 }),
  ],
  net: [
    ...on('horn', [-2, 2, 5], { level: 0.12, length: 0.36 }),
    ...on('horn', [0, 4, 7], { level: 0.12, length: 0.36, from: 0.32 }),
    ...on('horn', [-7, 0, 5, 9], { level: 0.12, length: 1.5, from: 0.64 }),
    ...on('drum', [-26, -24, -19], { level: 0.3, length: 0.5, gap: 0.32 }),
    ...on('bell', [17, 21, 24, 29], { level: 0.15, length: 1.2, from: 0.72, gap: 0.09 }),
  ],
  win: [
    ...on('harp', [-7, 0, 5, 7, 9, 12, 14, 17], { level: 0.24, length: 0.4, gap: 0.06 }),
    ...on('horn', [1, 5, 8], { level: 0.12, length: 0.42, from: 0.5 }),
    ...on('horn', [3, 7, 10], { level: 0.12, length: 0.42, from: 0.88 }),
    ...on('horn', [-7, 5, 9, 12], { level: 0.14, length: 1.9, from: 1.26 }),
    ...on('drum', [-23, -21, -19], { level: 0.3, length: 0.6, from: 0.5, gap: 0.38 }),
    ...on('bell', [29, 24, 21, 24, 29, 33], { level: 0.14, length: 1.1, from: 1.35, gap: 0.12 }),
  ],
};
