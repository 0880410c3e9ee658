// Reads the everyday topics' questions from their English and their diagrams, and shares no code with the generators.

import { present } from '../../../result';
import type { Diagram } from '../../diagrams/diagram';
import { areEqual } from '../../sums/evaluate.test-support';
import type { Reader } from '../checks.test-support';

export const numbersIn = (text: string): number[] => (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);
export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** The minutes after 12:00. */
export function minutesOf(time: string): number {
  const [hour = NaN, minute = NaN] = numbersIn(time);
  if (!/^([1-9]|1[0-2]):[0-5]\d$/.test(time)) throw new Error(`Not a time: ${time}`);
  return (hour % 12) * 60 + minute;
}

export function valueOf(choice: string): number {
  if (choice.includes(':')) return minutesOf(choice);
  if (!/^(0|[1-9]\d*)(\.\d+)?$/.test(choice)) throw new Error(`Not an amount: ${choice}`);
  return Number(choice);
}

/** The size of each unit, by its symbol and by its name, and what it measures. */
const UNITS: readonly (readonly [symbol: string, name: string, size: number, measures: string])[] = [
  ['mm', 'millimetres', 0.001, 'length'],
  ['cm', 'centimetres', 0.01, 'length'],
  ['m', 'metres', 1, 'length'],
  ['km', 'kilometres', 1000, 'length'],
  ['g', 'grams', 1, 'mass'],
  ['kg', 'kilograms', 1000, 'mass'],
  ['ml', 'millilitres', 0.001, 'capacity'],
  ['L', 'litres', 1, 'capacity'],
];

/** The total of the amounts in a text such as "2 m 5 cm", in a unit that is given by its symbol or its name. */
export function amountIn(text: string, unit: string): number {
  const [, , size, measures] = present(UNITS.find((each) => each.includes(unit)));
  const amounts = [...text.matchAll(/([\d.]+) ([a-zL]+)/g)].map(
    ([, number, symbol]) =>
      Number(number) * present(UNITS.find((each) => each[0] === symbol && each[3] === measures))[2],
  );
  return sumOf(amounts) / size;
}

/** What a child reads from a diagram. */
export function amountShown(diagram: Diagram | undefined): number {
  switch (diagram?.kind) {
    case 'tray':
      return diagram.count;
    case 'pairs':
      return diagram.top - diagram.bottom;
    case 'coins':
      return sumOf(diagram.values);
    case 'clock':
      return (diagram.hour % 12) * 60 + diagram.minute;
    case 'scale':
      return (diagram.marks * diagram.interval) / diagram.spaces;
    case 'counters':
      return {
        add: diagram.first + diagram.second,
        take: diagram.first - diagram.second,
        fill: diagram.second,
        share: NaN,
      }[diagram.story];
    default:
      return NaN;
  }
}

/** The words that say what happens in a story, and the answer from its numbers, in the order in which they are written. */
const STORIES: readonly (readonly [RegExp, (a: number, b: number, c: number) => number])[] = [
  [/(costs|for) [\d.]+(\. You| and) pay with .* change/, (price, paid) => paid - price],
  [/to spend\. You buy .* left/, (had, price) => had - price],
  [/cost together|do you spend|total cost/, (a, b) => a + b],
  [
    /^\d+ .*\. \d+ more (come|get on|jump in)\.|You find \d+ more|passengers\. \d+ more get on/,
    (a, b) => a + b,
  ],
  [/(hop away|You eat \d+|of them pop|drive away)\. How many \w+ are left/, (a, b) => a - b],
  [
    /A dog has \d+ more than the cat.*the dog|friend has \d+ more than you.*your friend|more sheep than cows\. How many sheep/,
    (a, b) => a + b,
  ],
  [/How many more (will fill it|do you need)/, (needed, there) => needed - there],
  [/\d+ (\w+) and \d+ (\w+)\. How many more \1 are there than \2/, (a, b) => a - b],
  [
    /books is that altogether|still has \d+\. How many did it have at first|are left\. How many pages does it have/,
    (a, b) => a + b,
  ],
  [/are in place\. How many are still to go|are adults\. How many are children/, (all, part) => all - part],
  [/How many more does red score|longer is the first/, (a, b) => a - b],
  [
    /\d+ loose cards|\d+ more people wait|\d+ more are brought in/,
    (groups, size, extra) => groups * size + extra,
  ],
  [
    /(eggs break|pencils away|sells \d+ pies)\. How many are left/,
    (groups, size, gone) => groups * size - gone,
  ],
  [/bags with \d+ oranges in each|rows of \d+ plants|Each table seats|pages a day for/, (a, b) => a * b],
  [/friends share \d+ cherries equally/, (friends, total) => total / friends],
  [/flowers are shared equally among|get into teams of|buns into boxes of/, (total, by) => total / by],
  [/school collects \d+ times as many|road is \d+ times as long/, (amount, times) => amount * times],
  [/That is \d+ times/, (amount, times) => amount / times],
  [/That is \d+ more than/, (amount, more) => amount - more],
  [/is \d+ fewer than/, (amount, fewer) => amount + fewer],
  [/adults fill \d+ buses equally|gets \d+ more\. They are shared equally/, (a, b, by) => (a + b) / by],
  [/The rest fill \d+ boxes equally|a day will finish it in/, (all, gone, by) => (all - gone) / by],
  [/How many (pupils walk|kilometres has it gone|seeds grow)/, (all, top, bottom) => (all * top) / bottom],
  [
    /\d\/\d+ of (them|it).*\. How many (seats are empty|litres are left|are left)/,
    (all, top, bottom) => all - (all * top) / bottom,
  ],
  [/cyclist rides|printer prints|recipe uses/, (amount, count, wanted) => (amount / count) * wanted],
  [/identical crates weigh/, (count, amount, wanted) => (amount / count) * wanted],
  [/(grows|grown) by \d+%|\d+% more/, (amount, percent) => amount * (1 + percent / 100)],
  [/\d+% (off|less)|cuts this by \d+%/, (amount, percent) => amount * (1 - percent / 100)],
  [/What (do the losers score|is the smaller number)/, (total, more) => (total - more) / 2],
  [
    /more adults than children\. How many adults|What is the larger number/,
    (total, more) => (total + more) / 2,
  ],
  [/is the shorter|as many pupils as adults\. How many adults/, (total, times) => total / (times + 1)],
  [
    /as much water as syrup.* water|as many red as blue\. How many are red/,
    (total, times) => (total * times) / (times + 1),
  ],
];

const THING_ASKED = /^How many (star|heart|fish|ball)s?\?$/;
const DIAGRAM_ASKED: Record<string, string> = {
  'How many more are in the top row?': 'pairs',
  'How much money is this?': 'coins',
  'What time is it?': 'clock',
  'How many grams do the scales show?': 'scale g',
  'How many millilitres are in the jug?': 'scale ml',
};

function answerTo(text: string, diagram: Diagram | undefined): number {
  const [a = NaN, b = NaN, c = NaN] = numbersIn(text);
  if (diagram?.kind === 'tray') return THING_ASKED.exec(text)?.[1] === diagram.thing ? diagram.count : NaN;
  if (diagram && DIAGRAM_ASKED[text] === (diagram.kind === 'scale' ? `scale ${diagram.unit}` : diagram.kind))
    return amountShown(diagram);
  if (/^What time will it be in \d+ minutes\?$/.test(text)) return (amountShown(diagram) + a) % 720;
  const [, amount, unit] = /^What is (.+) in (\w+)\?$/.exec(text) ?? [];
  if (amount && unit) return amountIn(amount, unit);
  const answer = STORIES.find(([words]) => words.test(text))?.[1](a, b, c) ?? NaN;
  // Counters that come with a story must tell the same story.
  return !diagram || amountShown(diagram) === answer ? answer : NaN;
}

export const everydayReader: Reader = {
  valueOf,
  answers: (choice, text, { diagram }) => areEqual(valueOf(choice), answerTo(text, diagram)),
};
