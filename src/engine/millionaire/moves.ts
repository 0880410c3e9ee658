import * as v from 'valibot';
import { AIDS, type Aid } from '../questions/kinds/kind';
import { ResponseSchema, type Response } from '../questions/kinds/table';

export const LIFELINES = ['jump', ...AIDS] as const;
export type Lifeline = (typeof LIFELINES)[number];

export const MillionaireMoveSchema = v.union([ResponseSchema, v.picklist([...LIFELINES, 'withdraw'])]);
export type MillionaireMove = v.InferOutput<typeof MillionaireMoveSchema>;

export const isAid = (move: MillionaireMove): move is Aid => AIDS.some((aid) => aid === move);

export const isResponse = (move: MillionaireMove): move is Response =>
  move !== 'jump' && move !== 'withdraw' && !isAid(move);
