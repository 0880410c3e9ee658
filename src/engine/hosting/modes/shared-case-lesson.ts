// The two parts of a hosted Deal or No Deal that teach: the estimates of the expected value, and the debrief's steps.
import { total, type MoneyBoard } from '../../deal/money-board';
import { dollars, type Cents } from '../../money';
import { isNumeral, valueOfNumeral, type Numeral } from '../../questions/kinds/numeral';
import type { Prompt } from './mode';

/** Each seat's estimate of the expected value, by position, in whole units such as dollars. */
export type Estimates = readonly (Numeral | null)[];

/** Every seat may estimate, even one that has dealt. `number` counts the show's rounds of estimates. */
export const estimatePrompt = (number: number, isOpen: boolean, removed: readonly number[]): Prompt => ({
  id: `estimate-${number}`,
  kind: 'estimate',
  isOpen,
  options: () => [],
  accepts: (response) => isNumeral(response) && !response.startsWith('-'),
  isFor: (position) => !removed.includes(position),
});

/** Gives the positions of the estimates that are nearest to the exact mean. Several can be equally near. */
export function nearestTo(amounts: readonly Cents[], estimates: Estimates): number[] {
  const distances = estimates.map(
    (estimate) => estimate && valueOfNumeral(estimate).mul(dollars(amounts.length)).sub(total(amounts)).abs(),
  );
  return distances.flatMap((distance, position) =>
    distance && !distances.some((other) => other?.lt(distance)) ? position : [],
  );
}

export type DebriefStep = 'offers' | 'outcomes' | 'trial' | 'answer';

/** A board with hidden values has no trial, because its averages would reveal those values. */
export const debriefStepsOf = ({ hidesValues }: MoneyBoard): DebriefStep[] =>
  hidesValues ? ['offers', 'outcomes', 'answer'] : ['offers', 'outcomes', 'trial', 'answer'];
