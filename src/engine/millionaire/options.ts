import * as v from 'valibot';
import { RNG_NAMES } from '../random-stream';
import { LETTERS } from './question';

export const MillionaireOptionsSchema = v.variant('mode', [
  v.object({ mode: v.literal('classic'), rng: v.picklist(RNG_NAMES) }),
]);
export type MillionaireOptions = v.InferOutput<typeof MillionaireOptionsSchema>;
export type Mode = MillionaireOptions['mode'];

export const LIFELINES = ['jump'] as const;
export type Lifeline = (typeof LIFELINES)[number];

export const MILLIONAIRE_MOVES = [...LETTERS, ...LIFELINES, 'withdraw'] as const;
export const MillionaireMoveSchema = v.picklist(MILLIONAIRE_MOVES);
export type MillionaireMove = (typeof MILLIONAIRE_MOVES)[number];
