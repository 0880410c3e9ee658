import * as v from 'valibot';
import { banked, ladderOf, STANDARD_LADDER, type Ladder } from '../millionaire/format';
import { AmountSchema, OwnUnitSchema, ShortTextSchema, type Prize, type Unit } from '../prize';
import { FULL_GAME } from '../questions/question';
import { present } from '../result';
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

/** Puts round amounts between the standard prizes, so that every rung of a long ladder is worth more than the last. */
function longStandardLadder(rungs: number): Ladder {
  const prizes = STANDARD_LADDER.flatMap(({ prize }, index) => {
    const below = banked(STANDARD_LADDER, index);
    const steps = Math.floor(((index + 1) * rungs) / FULL_GAME) - Math.floor((index * rungs) / FULL_GAME);
    const step = (prize - below) / steps;
    const roundTo = 10 ** Math.floor(Math.log10(step));
    const between = (count: number): number => Math.round((below + count * step) / roundTo) * roundTo;
    return [...Array.from({ length: steps - 1 }, (_, count) => between(count + 1)), prize];
  });
  return ladderOf(rungs).map(({ isSafetyNet }, rung) => ({ prize: present(prizes[rung]), isSafetyNet }));
}

/** Spaces a host's prizes evenly up a longer ladder. A rung between two of them is worth the one below. */
function stretched(own: Ladder, rungs: number): Ladder {
  const prizesUpTo = (rung: number): number => Math.floor((rung * own.length) / rungs);
  return Array.from({ length: rungs }, (_, index) => {
    const reached = own[prizesUpTo(index + 1) - 1] ?? { prize: 0, isSafetyNet: false };
    return { ...reached, isSafetyNet: reached.isSafetyNet && prizesUpTo(index) < prizesUpTo(index + 1) };
  });
}

/** Gives a ladder with one rung for each question. A host's own ladder that is too long loses its lowest rungs, so that its top prize can still be won. */
export function ladderFor(own: OwnLadder | null, questions: number): { ladder: Ladder; unit: Unit } {
  if (own) return { ladder: stretched(own.rungs.slice(-questions), questions), unit: own.unit };
  const ladder = questions > FULL_GAME ? longStandardLadder(questions) : ladderOf(questions);
  return { ladder, unit: { id: 'millionaire.money' } };
}

/** Rungs count from 1. A seat on rung 0 has no prize. One that the host has lifted past the top has the top prize. */
export function prizeAt(ladder: Ladder, rung: number): Prize | null {
  const reached = ladder[Math.min(rung, ladder.length) - 1];
  if (!reached) return null;
  return reached.words ? { amount: null, words: reached.words } : { amount: reached.prize };
}
