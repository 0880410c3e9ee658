// Reading scales, and changing metric units. The question names the unit, so each answer is a plain number.

import type { RandomStream } from '../../../random-stream';
import { NUMBERS_ON_SCALE, type Scale } from '../../diagrams/everyday';
import { span } from '../../numbers';
import { phrase } from '../../phrase';
import { shiftChart } from '../../workings/powers-of-ten';
import { counting, worked } from '../../workings/working';
import { decimal } from '../decimals';
import { forPairs, type Family } from '../sources';
import type { Exercise } from '../topic';
import { withSlips } from './slips';

/** How far apart a scale's numbers are, and how many spaces lie between them. */
const SCALES = [
  [100, 4],
  [100, 5],
  [200, 4],
  [200, 5],
  [500, 5],
  [1000, 4],
  [1000, 5],
] as const;

/** What a child takes a space to be worth, without working it out. */
const GUESSED_SPACE = 10;

/** The mistakes guess the size of a space, miscount the spaces, or count on from the wrong number. */
function scaleReading(scale: Scale): Exercise {
  const { unit, interval, spaces, marks } = scale;
  const space = interval / spaces;
  const [reading, past] = [marks * space, marks % spaces];
  const below = reading - past * space;
  return {
    text: `scale(${reading} ${unit}, ${interval}, ${spaces})`,
    wording: phrase(`ask.scale.${unit}`),
    answer: String(reading),
    mistakes: [
      below + past * GUESSED_SPACE,
      ...withSlips([reading, reading - interval, reading + interval], [space]),
    ].map(String),
    diagram: scale,
    working: () =>
      worked(
        phrase('measure.oneSpaceFirst'),
        [
          phrase('measure.oneSpace', { sum: `${interval} ÷ ${spaces} = ${space}` }),
          counting(span(below, reading, space)),
          phrase('measure.reads', { amount: `${reading} ${unit}` }),
        ],
        { ...scale, isRead: true },
      ),
  };
}

export function scalesToRead(stream: RandomStream): Family {
  const unit = stream.pick(['g', 'ml'] as const);
  const [interval, spaces] = stream.pick(SCALES);
  const [number, past] = [stream.below(NUMBERS_ON_SCALE - 1), stream.between(1, spaces - 2)];
  return {
    exercises: forPairs([number, number + 1], [past, past + 1], (numbers, more) =>
      scaleReading({ kind: 'scale', unit, interval, spaces, marks: numbers * spaces + more, isRead: false }),
    ),
    // On a larger scale, or from zero, a count in tens would be too far out to tempt anyone.
    ...(interval <= 200 && number > 0 && { decoy: String(number * interval + past * GUESSED_SPACE) }),
  };
}

/** One `large` unit is ten to the power of `places` of the `small` one. */
interface Units {
  large: string;
  small: string;
  places: number;
}

const CENTIMETRES: Units = { large: 'm', small: 'cm', places: 2 };
const THOUSANDS: readonly Units[] = [
  { large: 'km', small: 'm', places: 3 },
  { large: 'kg', small: 'g', places: 3 },
  { large: 'L', small: 'ml', places: 3 },
];
const UNITS: readonly Units[] = [{ large: 'cm', small: 'mm', places: 1 }, CENTIMETRES, ...THOUSANDS];

/** The answer is `digits` × 10^`power`. The mistakes use the wrong power of ten, or go the wrong way. */
function conversion(digits: number, power: number, units: Units, isToSmall: boolean): Exercise {
  const { large, small, places } = units;
  const [from, to, shift] = isToSmall ? [large, small, places] : [small, large, -places];
  const [given, answer, factor] = [decimal(digits, power - shift), decimal(digits, power), 10 ** places];
  const amount = `${given} ${from}`;
  return {
    text: `convert(${amount}, ${to})`,
    wording: phrase(`ask.inUnit.${to}`, { amount }),
    answer,
    mistakes: [...withSlips([power], [1, 2, 3]), power - 2 * shift].map((wrongly) =>
      decimal(digits, wrongly),
    ),
    working: () =>
      worked(
        phrase(isToSmall ? 'measure.multiply' : 'measure.divide', { large, small, factor }),
        [`${given} ${isToSmall ? '×' : '÷'} ${factor} = ${answer}`, `${amount} = ${answer} ${to}`],
        shiftChart(given, shift, answer),
      ),
  };
}

/** Four conversions whose answers have the same digits. `suits` is given the powers of ten in the question and its answer. */
function conversions(
  digits: number,
  leastPower: number,
  suits: (givenPower: number, power: number) => boolean,
  stream: RandomStream,
): Family {
  const exercises = span(leastPower, leastPower + 3).map((power) => {
    const ways = forPairs(UNITS, [true, false], (units, isToSmall) =>
      suits(power + (isToSmall ? -units.places : units.places), power) ? { units, isToSmall } : null,
    );
    const { units, isToSmall } = stream.pick(ways);
    return conversion(digits, power, units, isToSmall);
  });
  return { exercises };
}

export const wholeConversions = (stream: RandomStream): Family =>
  conversions(stream.between(2, 9), 0, (given, power) => given >= 0 && given <= (power < 2 ? 3 : 1), stream);

export function decimalConversions(stream: RandomStream): Family {
  const digits = 10 * stream.between(1, 9) + stream.between(1, 9);
  const suits = (given: number, power: number): boolean => Math.abs(given) <= 2 && Math.min(given, power) < 0;
  return conversions(digits, stream.between(-2, -1), suits, stream);
}

/** The mistakes put the smaller unit's digits in the wrong place, or use 100 for 1000: 2 kg 50 g as 250 or 2005. */
function twoUnits(whole: number, part: number, { large, small, places }: Units): Exercise {
  const factor = 10 ** places;
  const [amount, total] = [`${whole} ${large} ${part} ${small}`, whole * factor + part];
  return {
    text: `convert(${amount}, ${small})`,
    wording: phrase(`ask.inUnit.${small}`, { amount }),
    answer: String(total),
    mistakes: forPairs([10, 100, 1000], [part, part * 10, part / 10], (unit, rest) =>
      String(whole * unit + rest),
    ),
    working: () =>
      worked(phrase('measure.largeFirst', { large, small, factor }), [
        `${whole} ${large} = ${whole * factor} ${small}`,
        `${whole * factor} ${small} + ${part} ${small} = ${total} ${small}`,
      ]),
  };
}

export function mixedUnits(stream: RandomStream): Family {
  const [whole, digit] = [stream.between(2, 9), stream.between(2, 9)];
  return {
    exercises: forPairs([CENTIMETRES, stream.pick(THOUSANDS)], [digit, 10 * digit], (units, part) =>
      twoUnits(whole, part, units),
    ),
    decoy: String(10 * whole + digit),
  };
}
