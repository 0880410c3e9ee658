import { equationOf, minus, over, plus, times, type Calculation } from '../sums/expression';
import type { FractionBars } from '../diagrams/counting';
import type { PlaceValueChart } from '../diagrams/place-value';
import { span } from '../numbers';
import { phrase } from '../phrase';
import { worked, type Line, type Working } from '../workings/working';
import { decimal } from './decimals';
import { inLowestTerms, properOver, simplifying, write, wrongFractions, type Written } from './fractions';
import { forPairs } from './sources';
import type { Exercise } from './topic';

/** Percentages that are unit fractions, such as 25% = 1/4. */
const UNIT_PERCENTS = [50, 25, 10];

const percent = (share: number | string): string => `${share}%`;

/** The percentages that are found quickest from a nearby easy one: 95% is 100% − 5%. */
const NEARBY: Record<number, number> = { 15: 10, 45: 50, 55: 50, 90: 100, 95: 100 };

function finding(share: number, amount: number): Working {
  const of = (part: number): number => (part * amount) / 100;
  const line = (part: number, sum: Calculation): Line =>
    phrase('percentIs', { percent: percent(part), amount, equation: equationOf(sum) });
  const first = (part: number): Line => line(part, over(amount, 100 / part));
  const barIn = (part: number): FractionBars | null =>
    share % part === 0 ? { kind: 'bars', bars: [{ parts: 100 / part, shaded: share / part }], amount } : null;
  if (UNIT_PERCENTS.includes(share)) {
    const method = phrase('percentIsPart', { percent: percent(share), part: write([1, 100 / share]) });
    return worked(method, [first(share)], barIn(share));
  }
  const fivePercent = share % 10 === 0 ? [] : [line(5, over(of(10), 2))];
  const nearby = NEARBY[share];
  if (nearby) {
    const gap = Math.abs(share - nearby);
    const sum = `${percent(nearby)} ${share > nearby ? '+' : '−'} ${percent(gap)}`;
    const last = line(share, (share > nearby ? plus : minus)(of(nearby), of(gap)));
    const lines = [...(nearby === 50 ? [first(50)] : []), first(10), ...fivePercent, last];
    return worked(phrase('thinkOf', { number: percent(share), sum }), lines, barIn(10));
  }
  const known = share === 75 ? 25 : 10;
  const [count, rest] = [Math.floor(share / known), share % known];
  const lines = [first(known)];
  if (count > 1) lines.push(line(count * known, times(count, of(known))));
  if (rest > 0) lines.push(...fivePercent);
  if (count > 0 && rest > 0) lines.push(line(share, plus(of(count * known), of(rest))));
  return worked(phrase('findPercentFirst', { percent: percent(known) }), lines, barIn(known));
}

/** The mistakes give what is left, stop at 10%, divide by the percentage, or are out by a part. */
export const percentagesOf = (shares: readonly number[]): Exercise[] =>
  forPairs(shares, [...span(20, 80, 20), ...span(120, 200, 20), 240, 300, 400], (share, amount) => {
    const of = (part: number): number => (part * amount) / 100;
    const mistakes = [of(100 - share), of(10), amount / share, of(2 * share), of(share / 2), share];
    return {
      text: `of(${percent(share)}, ${amount})`,
      wording: phrase('ask.partOf', { part: percent(share), amount }),
      answer: String(of(share)),
      mistakes: [...mistakes, of(share + 10), of(share - 10)].map(String),
      working: () => finding(share, amount),
    };
  });

/** The mistakes misplace the point: 0.7 as 7%. */
export const decimalsAndPercentages = (): Exercise[] =>
  [
    ...span(1, 9),
    ...span(10, 90, 10),
    ...span(15, 95, 10),
    ...span(110, 190, 20),
    ...span(11, 19, 2),
  ].flatMap((share) => {
    const number = decimal(share, -2);
    const slips = [share * 10, share / 10, 100 - share, share + 10, share - 10];
    const wrongShares = slips.filter((slip) => Number.isInteger(slip) && slip > 0);
    const hundredths = phrase('parts.2', { count: share });
    const chart: PlaceValueChart = { kind: 'chart', rows: [{ number: (share / 100).toFixed(2) }] };
    return [
      {
        text: `percentage(${number})`,
        wording: phrase('ask.asPercentage', { number }),
        answer: percent(share),
        mistakes: wrongShares.map(percent),
        working: () =>
          worked(
            phrase('percentMeans'),
            [phrase('isParts', { number, parts: hundredths }), `${write([share, 100])} = ${percent(share)}`],
            chart,
          ),
      },
      {
        text: `decimal(${percent(share)})`,
        wording: phrase('ask.asDecimal', { number: percent(share) }),
        answer: number,
        mistakes: wrongShares.map((wrong) => decimal(wrong, -2)),
        working: () =>
          worked(
            phrase('percentMeans'),
            [`${percent(share)} = ${write([share, 100])}`, phrase('partsAre', { parts: hundredths, number })],
            chart,
          ),
      },
    ];
  });

const tidyFractions = (): Written[] => properOver([2, 4, 5, 10, 20, 25]);

/** The typical mistake runs the digits together: 1/4 as 14%. */
export const fromFractions = (): Exercise[] =>
  tidyFractions().flatMap((fraction) => {
    const [top, bottom] = fraction;
    const [by, number] = [100 / bottom, write(fraction)];
    const share = top * by;
    const runTogether = bottom < 10 ? [10 * top + bottom] : [];
    const wrongShares = [...runTogether, top, bottom, 100 - share, share + by, share - by, by].filter(
      Boolean,
    );
    const working = (answer: string, whole: number) => (): Working => {
      const scale = whole / bottom;
      const method = phrase(whole === 10 ? 'makeTenths' : 'makeHundredths');
      if (scale === 1) return worked(phrase('tenthsPlace'), [`${number} = ${answer}`]);
      const scaling = [equationOf(over(whole, bottom)), equationOf(times(top, scale))];
      return worked(method, [...scaling, `${number} = ${write([top * scale, whole])} = ${answer}`]);
    };
    return [
      {
        text: `percentage(${number})`,
        wording: phrase('ask.asPercentage', { number }),
        answer: percent(share),
        mistakes: wrongShares.map(percent),
        working: working(percent(share), 100),
      },
      {
        text: `decimal(${number})`,
        wording: phrase('ask.asDecimal', { number }),
        answer: decimal(share, -2),
        mistakes: wrongShares.map((wrong) => decimal(wrong, -2)),
        working: working(decimal(share, -2), 10 % bottom === 0 ? 10 : 100),
      },
    ];
  });

/** The typical mistake puts the digits underneath: 5% as 1/5. */
export const toFractions = (): Exercise[] =>
  tidyFractions().flatMap(([top, bottom]) => {
    const share = (100 * top) / bottom;
    const hundredths: Written = [share, 100];
    const mistakes = wrongFractions(
      [1, share],
      [bottom - top, bottom],
      [top + 1, bottom],
      [top - 1, bottom],
      [top, 2 * bottom],
      [2 * top, bottom],
    );
    return [percent(share), decimal(share, -2)].map((number) => ({
      text: `fraction(${number})`,
      wording: phrase('ask.asFraction', { number }),
      answer: inLowestTerms(hundredths),
      mistakes,
      working: () => {
        const isInTenths = /\.\d$/.test(number);
        const parts: Written = isInTenths ? [share / 10, 10] : hundredths;
        const method = phrase(isInTenths ? 'tenthsThenSimplify' : 'hundredthsThenSimplify');
        return worked(method, [`${number} = ${write(parts)}`, ...simplifying(parts)]);
      },
    }));
  });
