// Reads the conditions under which a response to a QTI item scores.

import { childNamed, tagsWithin, textWithin, type Tag } from '../markup/tree';

/** A double holds this many digits exactly. Canvas writes a bound such as 9.7 as 9.700000000000001. */
const EXACT_DIGITS = 15;

/** The conditions that earn the highest score. */
function bestConditionsOf(item: Tag): (Tag | undefined)[] {
  const scored = tagsWithin(item, 'respcondition').map((condition) => {
    const setting = childNamed(condition, 'setvar');
    const score = setting?.attributes.action === 'Subtract' ? 0 : Number(textWithin(setting)) || 0;
    return { score, tests: childNamed(condition, 'conditionvar') };
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return scored.filter(({ score }) => best > 0 && score === best).map(({ tests }) => tests);
}

/** The values that these kinds of test compare with. Those inside a `<not>` must not be given, so they are left out. */
const valuesIn = (tests: Tag | undefined, ...names: string[]): string[] =>
  tagsWithin(tests, ...names, 'not')
    .filter(({ name }) => name !== 'not')
    .map((test) => textWithin(test).trim());

/** The ids or texts of the answers that earn the highest score, in the order of the file. */
export const bestResponsesOf = (item: Tag): string[] => [
  ...new Set(bestConditionsOf(item).flatMap((tests) => valuesIn(tests, 'varequal'))),
];

const withoutNoise = (number: string): string =>
  number !== '' && Number.isFinite(Number(number))
    ? String(Number(Number(number).toPrecision(EXACT_DIGITS)))
    : number;

/** The numbers that earn the highest score. Canvas gives every kind of margin as two bounds, which become a range. */
export const bestNumbersOf = (item: Tag): string[] =>
  bestConditionsOf(item).flatMap((tests) => {
    const [low] = valuesIn(tests, 'vargte', 'vargt').map(withoutNoise);
    const [high] = valuesIn(tests, 'varlte', 'varlt').map(withoutNoise);
    if (low === undefined && high === undefined) return valuesIn(tests, 'varequal').map(withoutNoise);
    return low === high ? (low ?? '') : `${low ?? ''}..${high ?? ''}`;
  });
