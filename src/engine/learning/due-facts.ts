import { calculationsIn, valueOf, type Calculation } from '../questions/arithmetic/expression';
import { parseFact } from '../questions/arithmetic/fact';
import { suits } from '../questions/arithmetic/practice';
import type { PracticePlan } from '../questions/arithmetic/practice-choice';
import type { Level } from '../questions/arithmetic/syllabus';
import { FULL_GAME } from '../questions/question';
import { present } from '../result';

/** The most calculations, and the range of every number on the way, that a level's own questions have. */
const REACH: Record<Level, { most: number; low: number; high: number }> = {
  junior: { most: 1, low: 0, high: 200 },
  standard: { most: 2, low: 0, high: 10_000 },
  expert: { most: Infinity, low: -Infinity, high: Infinity },
};

function isWithinReach(fact: Calculation, level: Level): boolean {
  const { most, low, high } = REACH[level];
  const parts = calculationsIn(fact);
  const numbers = parts.flatMap((part) => [part, part.left, part.right].map(valueOf));
  return parts.length <= most && numbers.every((number) => number >= low && number <= high);
}

/** The due facts that a new game takes: a miss at Expert waits, rather than landing in a Junior practice. */
export const factsToBringBack = (due: readonly string[], plan: PracticePlan): string[] =>
  due
    .filter((text) => {
      const fact = present(parseFact(text));
      return suits(fact, plan) && isWithinReach(fact, plan.level);
    })
    .slice(0, FULL_GAME);
