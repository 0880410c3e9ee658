// Reads the questions of this folder's topics in English, and their drawings, with no code from the generators.

import type { Diagram } from '../../diagrams/diagram';
import { areEqual, evaluate } from '../../sums/evaluate.test-support';
import type { Reader } from '../checks.test-support';

export const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);
export const totalOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);
export const inOrder = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);
export const gapsIn = (numbers: readonly number[]): number[] =>
  numbers.slice(1).map((number, index) => number - Number(numbers[index]));
export const commonFactorOf = (a: number, b: number): number => (b === 0 ? a : commonFactorOf(b, a % b));
const areAlike = (numbers: readonly number[]): boolean => new Set(numbers).size === 1;

/** The size of some maths. A remainder counts in hundredths, so that 7 r 2 differs from every other pair. */
export const valueOf = (maths: string): number =>
  evaluate(
    maths
      .replace(/ cm²?|°/g, '')
      .replace(/(\d+) (\d+\/\d+)/g, '($1 + $2)')
      .replace(/(\d+) r (\d+)/, '$1 + $2/100')
      .replace(' : ', ' ÷ '),
  );

/** The squares of a rectangle that are left once its corner is cut off, counted one by one. */
function squaresIn(length: number, width: number, across = 0, down = 0): number {
  const squares = Array.from(
    { length: length * width },
    (_, index) => [index % length, index / length] as const,
  );
  return squares.filter(([column, row]) => column >= across || row >= down).length;
}

const DEGREES = { right: 90, line: 180, point: 360, triangle: 180 };
const FIGURES = {
  'right angle': 'right',
  'straight line': 'line',
  'full turn': 'point',
  triangle: 'triangle',
} as const;

/** Whether the terms follow any rule that a school teaches. So a question that fits two rules has two right choices. */
function followsARule(terms: readonly number[]): boolean {
  const gaps = gapsIn(terms);
  const factors = terms.slice(1).map((term, index) => term / Number(terms[index]));
  const addsTheLastTwo = gaps.slice(1).every((gap, index) => gap === terms[index]);
  return areAlike(gapsIn(gaps)) || areAlike(factors) || addsTheLastTwo;
}

type Reading = (choice: string, numbers: number[], text: string) => boolean;

function fillsTheFigure(choice: string, known: number[], text: string): boolean {
  const [, figure] = Object.entries(FIGURES).find(([name]) => text.includes(name)) ?? [];
  return figure !== undefined && choice === `${DEGREES[figure] - totalOf(known)}°`;
}

const READINGS: [RegExp, Reading][] = [
  [
    /^What is \d+ ÷ \d+, with its remainder\?$/,
    (choice, [dividend = 0, divisor = 0]) =>
      choice === `${Math.floor(dividend / divisor)} r ${dividend % divisor}`,
  ],
  [
    /^What is the perimeter of a rectangle \d+ cm by \d+ cm\?$/,
    (choice, sides) => choice === `${2 * totalOf(sides)} cm`,
  ],
  [
    /^What is the area of a rectangle \d+ cm by \d+ cm\?$/,
    (choice, [length = 0, width = 0]) => choice === `${squaresIn(length, width)} cm²`,
  ],
  [
    /^A corner \d+ cm by \d+ cm is cut from a rectangle \d+ cm by \d+ cm\. What area is left\?$/,
    (choice, [across, down, length = 0, width = 0]) =>
      choice === `${squaresIn(length, width, across, down)} cm²`,
  ],
  [
    /^What is the area of a triangle with base \d+ cm and height \d+ cm\?$/,
    (choice, [base = 0, height = 0]) => choice === `${(base / 2) * height} cm²`,
  ],
  [/^Two angles make a [a-z ]+\. One is \d+°\. What is the other\?$/, fillsTheFigure],
  [
    /^(Three angles make a [a-z ]+\. Two|Two angles of a triangle) are \d+° and \d+°\. What is the third\?$/,
    fillsTheFigure,
  ],
  [
    /^What is .+ as (a mixed number|an improper fraction)\?$/,
    (choice, _, text) =>
      areEqual(valueOf(choice), valueOf(text.slice('What is '.length, text.indexOf(' as ')))) &&
      choice.includes(' ') === text.includes('mixed'),
  ],
  [/^What comes next in the sequence [\d, ]+\?$/, (choice, terms) => followsARule([...terms, +choice])],
  [
    /^A sequence starts [\d, ]+\. What is its (1\d|20)th term\?$/,
    (choice, numbers) => {
      const terms = numbers.slice(0, -1);
      while (terms.length < Number(numbers.at(-1)))
        terms.push(2 * Number(terms.at(-1)) - Number(terms.at(-2)));
      return areAlike(gapsIn(terms)) && +choice === terms.at(-1);
    },
  ],
  [
    /^What is the ratio \d+ : \d+ in its simplest form\?$/,
    (choice, [a = 0, b = 0]) => choice === [a, b].map((each) => each / commonFactorOf(a, b)).join(' : '),
  ],
  [/^\d+ : \d+ = \d+ : \?$/, (choice, [a = 0, b = 0, c = 0]) => a * +choice === b * c],
  [
    /^Share \d+ in the ratio \d+ : \d+\. What is the (larger|smaller) share\?$/,
    (choice, [amount = 0, ...ratio], text) => {
      const shares = ratio.map((part) => (amount * part) / totalOf(ratio));
      return +choice === (text.includes('larger') ? Math.max(...shares) : Math.min(...shares));
    },
  ],
  [
    /^What is the mean of [\d, ]+\?$/,
    (choice, numbers) => totalOf(numbers.map((each) => each - +choice)) === 0,
  ],
  [
    /^What is the median of [\d, ]+\?$/,
    (choice, numbers) =>
      numbers.includes(+choice) && totalOf(numbers.map((each) => Math.sign(each - +choice))) === 0,
  ],
  [
    /^What is the mode of [\d, ]+\?$/,
    (choice, numbers) => {
      const times = (number: number): number => numbers.filter((each) => each === number).length;
      return times(+choice) === Math.max(...numbers.map(times));
    },
  ],
  [
    /^The mean of three numbers is \d+\. Two of them are \d+ and \d+\. What is the third\?$/,
    (choice, [mean, ...known]) => totalOf([...known, +choice]) / 3 === mean,
  ],
];

/** The answer that a drawing gives by itself. */
export function answerDrawn(diagram: Diagram, isPerimeter: boolean): string | null {
  switch (diagram.kind) {
    case 'angles':
      return `${DEGREES[diagram.figure] - totalOf(diagram.known)}°`;
    case 'triangle':
      return `${(diagram.base * diagram.height) / 2} cm²`;
    case 'leftovers':
      return `${diagram.groups} r ${diagram.left}`;
    case 'rectangle': {
      const { length, width, cut } = diagram;
      return isPerimeter
        ? `${2 * length + 2 * width} cm`
        : `${squaresIn(length, width, cut?.across, cut?.down)} cm²`;
    }
    default:
      return null;
  }
}

export const READER: Reader = {
  valueOf,
  answers(choice, text, { diagram }) {
    const [, isRight] = READINGS.find(([pattern]) => pattern.test(text)) ?? [];
    if (!isRight) throw new Error(`Cannot read: ${text}`);
    const isRightInWords = isRight(choice, numbersIn(text), text);
    if (diagram && isRightInWords !== (choice === answerDrawn(diagram, text.includes('perimeter'))))
      throw new Error(`The drawing disagrees with: ${text}`);
    return isRightInWords;
  },
};
