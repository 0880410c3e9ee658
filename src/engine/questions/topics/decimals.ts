import { span } from '../numbers';
import { phrase } from '../phrase';
import { shifting } from '../workings/powers-of-ten';
import { worked, type Working } from '../workings/working';
import { forPairs } from './sources';
import type { Exercise } from './topic';

// A decimal is a whole number of tenths, hundredths or thousandths until it is written, so all of this is exact.

/**
 * Prints `digits` × 10^`power`, with no needless zero. A single division of whole numbers prints with no rounding
 * error.
 */
export const decimal = (digits: number, power: number): string =>
  String(power < 0 ? digits / 10 ** -power : digits * 10 ** power);

const partsOf = (count: number, places: number): Working['method'] => phrase(`parts.${places}`, { count });

/**
 * Adds or subtracts two amounts of tenths or hundredths. `misaligned` is the wrong answer that a child gets by lining
 * up the last digits.
 */
function joined(left: number, right: number, sign: 1 | -1, places: number, misaligned: string): Exercise {
  const total = left + sign * right;
  const written = (count: number): string => decimal(count, -places);
  const padded = (count: number): string => Number(written(count)).toFixed(places);
  const operator = sign > 0 ? '+' : '−';
  const inParts = (count: number): Working['method'] =>
    phrase('isParts', { number: written(count), parts: partsOf(count, places) });
  const miscounts = places === 1 ? [1, -1, 10, -10] : [10, -10, 1, -1];
  return {
    text: `${written(left)} ${operator} ${written(right)}`,
    answer: written(total),
    mistakes: [misaligned, ...miscounts.map((by) => written(total + by)), written(left - sign * right)],
    working: () =>
      worked(
        phrase(`thinkInParts.${places}`),
        [
          inParts(left),
          inParts(right),
          `${left} ${operator} ${right} = ${total}`,
          phrase('partsAre', { parts: partsOf(total, places), number: written(total) }),
        ],
        {
          kind: 'chart',
          rows: [
            { number: padded(left) },
            { sign: operator, number: padded(right) },
            { sign: '=', number: padded(total) },
          ],
        },
      ),
  };
}

const notWhole = (counts: number[]): number[] => counts.filter((count) => count % 10 > 0);

/** The typical mistake misplaces the point: 0.7 + 0.5 as 0.12. */
export const tenthSums = (): Exercise[] =>
  forPairs(notWhole(span(2, 29)), span(2, 9), (left, right) => [
    joined(left, right, 1, 1, decimal(left + right, -2)),
    ...(left > right ? [joined(left, right, -1, 1, decimal(left - right, -2))] : []),
  ]);

/** The typical mistake gives 0.25 + 0.4 as 0.29. */
export const hundredthSums = (): Exercise[] =>
  forPairs(notWhole(span(12, 98)), span(2, 7), (hundredths, tenths) => [
    joined(hundredths, tenths * 10, 1, 2, decimal(hundredths + tenths, -2)),
    ...(hundredths > tenths * 10
      ? [joined(hundredths, tenths * 10, -1, 2, decimal(hundredths - tenths, -2))]
      : []),
  ]);

/** The mistakes misplace the point, or take the table's next row. */
export const decimalProducts = (): Exercise[] =>
  [1, 2].flatMap((places) =>
    forPairs([...span(2, 9), 11, 12, 15, 25], span(2, 9), (digits, whole) => {
      const [number, product] = [decimal(digits, -places), digits * whole];
      const otherPlaces = places === 1 ? 2 : 1;
      return {
        text: `${number} × ${whole}`,
        answer: decimal(product, -places),
        mistakes: [
          decimal(product, -otherPlaces),
          ...[digits, -digits].flatMap((by) => [
            decimal(product + by, -places),
            decimal(product + by, -otherPlaces),
          ]),
        ],
        working: () =>
          worked(
            phrase(`thinkInParts.${places}`),
            [
              phrase('isParts', { number, parts: partsOf(digits, places) }),
              `${digits} × ${whole} = ${product}`,
              phrase('partsAre', { parts: partsOf(product, places), number: decimal(product, -places) }),
            ],
            { kind: 'chart', rows: [{ number }, { sign: `× ${whole}`, number: decimal(product, -places) }] },
          ),
      };
    }),
  );

/** Whether to include an exercise, given the power of ten of the last digit in its number and in its answer. */
type Suits = (power: number, answerPower: number) => boolean;

/** The mistakes move the digits too far, not far enough, or the wrong way. */
export const shifts = (suits: Suits): Exercise[] =>
  forPairs([4, 7, 13, 25, 36, 48, 52, 69, 81, 105, 204, 375], span(-3, 3), (digits, power) =>
    [1, 2, 3, -1, -2, -3].flatMap((by): Exercise | [] => {
      if (!suits(power, power + by)) return [];
      const [places, sign] = [Math.abs(by), Math.sign(by)];
      const operator = by > 0 ? '×' : '÷';
      return {
        text: `${decimal(digits, power)} ${operator} ${10 ** places}`,
        answer: decimal(digits, power + by),
        mistakes: [by - sign, by + sign, -by, by + 2, by - 2].map((wrongly) =>
          decimal(digits, power + wrongly),
        ),
        working: () => shifting(decimal(digits, power), by, decimal(digits, power + by)),
      };
    }),
  );

/** Rounds `digits` to a multiple of `unit`. Both are in hundredths if `power` is −2. */
function rounding(digits: number, unit: number, power: number, otherUnit: number): Exercise | null {
  if (digits % unit === 0) return null;
  const written = (count: number): string => decimal(count, power);
  const nearestFirst = (size: number): [number, number] => {
    const below = digits - (digits % size);
    return digits - below < size / 2 ? [below, below + size] : [below + size, below];
  };
  const [nearest, further] = nearestFirst(unit);
  const [low, high] = [Math.min(nearest, further), Math.max(nearest, further)];
  const [number, halfway] = [written(digits), low + unit / 2];
  const way = digits === halfway ? 'atHalfway' : digits < halfway ? 'belowHalfway' : 'pastHalfway';
  const others = otherUnit === unit ? [low - unit, high + unit, high + 2 * unit] : nearestFirst(otherUnit);
  const to = power < 0 ? phrase(unit === 100 ? 'ask.toWhole' : 'ask.toTenth', { number }) : null;
  return {
    text: `round(${number}, ${written(unit)})`,
    wording: to ?? phrase('ask.toNearest', { number, unit }),
    answer: written(nearest),
    mistakes: [further, ...others].map(written),
    working: () =>
      worked(
        phrase('findNeighbours', { number }),
        [
          phrase('between', { number, low: written(low), high: written(high) }),
          phrase('halfwayIs', { halfway: written(halfway) }),
          phrase(way, { number, rounded: written(nearest) }),
        ],
        { kind: 'rounding', low: written(low), halfway: written(halfway), high: written(high), number },
      ),
  };
}

export const roundingToTens = (): Exercise[] =>
  span(11, 249).flatMap((digits) => rounding(digits, 10, 0, 10) ?? []);

/** The mistakes go the wrong way, or to the wrong place. The last digit is only there to be ignored. */
export const roundingLarge = (): Exercise[] =>
  forPairs(span(101, 899), [100, 1000], (tens, unit) =>
    rounding(tens * 10 + ((tens * 7) % 9), unit, 0, unit === 100 ? 1000 : 100),
  );

/** An answer such as 3.0 is left out, since it would be written as 3. */
export const roundingDecimals = (): Exercise[] =>
  forPairs(notWhole(span(101, 899)), [10, 100], (digits, unit) =>
    unit === 10 && (digits + 5) % 100 < 10 ? null : rounding(digits, unit, -2, unit === 10 ? 100 : 10),
  );
