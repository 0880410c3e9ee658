import * as v from 'valibot';
import { ladderOf, type Ladder } from '../millionaire/format';
import { AmountSchema, OwnUnitSchema, ShortTextSchema, type Prize, type Unit } from '../prize';
import { FULL_GAME } from '../questions/question';
import { FEWEST_RUNGS, MOST_HOSTED_QUESTIONS } from './limits';

const RungSchema = v.object({
  prize: AmountSchema,
  isSafetyNet: v.boolean(),
  words: v.optional(ShortTextSchema),
});

export const OwnLadderSchema = v.object({
  name: ShortTextSchema,
  unit: OwnUnitSchema,
  rungs: v.pipe(v.array(RungSchema), v.minLength(FEWEST_RUNGS), v.maxLength(MOST_HOSTED_QUESTIONS)),
});
export type OwnLadder = v.InferOutput<typeof OwnLadderSchema>;

export const rungsIn = (own: OwnLadder | null): number => own?.rungs.length ?? FULL_GAME;

/** Gives a ladder with one rung for each question. A host's own ladder that is too long loses its lowest rungs, so that its top prize can still be won. */
export const ladderFor = (own: OwnLadder | null, questions: number): { ladder: Ladder; unit: Unit } =>
  own
    ? { ladder: own.rungs.slice(-questions), unit: own.unit }
    : { ladder: ladderOf(questions), unit: { id: 'millionaire.money' } };

/** Rungs count from 1. A seat on rung 0 has won nothing, so its prize is null. */
export function prizeAt(ladder: Ladder, rung: number): Prize | null {
  const reached = ladder[rung - 1];
  if (!reached) return null;
  return reached.words ? { amount: null, words: reached.words } : { amount: reached.prize };
}
