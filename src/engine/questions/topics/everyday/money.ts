// Money. The coins are plain, and amounts have no sign, so the questions are the same in every country.

import type { RandomStream } from '../../../random-stream';
import type { Block, Coins } from '../../diagrams/everyday';
import { span, totalOf } from '../../numbers';
import { phrase } from '../../phrase';
import { numberLine, worked, type Line } from '../../workings/working';
import { forPairs, type Family } from '../sources';
import type { Exercise } from '../topic';
import { ASKED, block, oneBar } from './bar-models';
import { withSlips } from './slips';

const COINS = [1, 2, 5, 10, 20];
/** How many sentences the catalogue has for each kind of purchase. */
const WORDINGS = 3;

const coins = (values: number[], added = 0): Coins => ({ kind: 'coins', values, added });

/** The mistakes count the coins and not their values, miss some coins, or count some twice. */
function coinsWorth(values: number[]): Exercise {
  const total = totalOf(values);
  const inOrder = values.toSorted((a, b) => b - a);
  const twoCoins = forPairs(values, values, (first, second) =>
    first > second ? [first + second, first - second] : null,
  );
  return {
    text: `coins(${inOrder.join(', ')})`,
    wording: phrase('ask.coins'),
    answer: String(total),
    mistakes: [values.length, ...withSlips([total], [...values, ...twoCoins])].map(String),
    diagram: coins(values),
    hintDiagram: coins(inOrder, values.length - 1),
    working: () =>
      worked(
        phrase('money.largestFirst'),
        [`${inOrder.join(' + ')} = ${total}`],
        coins(inOrder, values.length),
      ),
  };
}

/** Three different coins, alone or with a second of either of the two smaller ones. */
export function handfuls(stream: RandomStream): Family {
  const three = stream
    .shuffled(COINS)
    .slice(0, 3)
    .sort((a, b) => a - b);
  const exercises = forPairs([[], three.slice(0, 1)], [[], three.slice(1, 2)], (first, second) =>
    coinsWorth(stream.shuffled([...three, ...first, ...second])),
  );
  return { exercises, decoy: String(three.length + 1) };
}

/** Counts up from the price to the next round amount, and from there to what was paid. */
function countingUp(price: number, paid: number, round: number, write: (amount: number) => string): Line[] {
  const next = Math.ceil(price / round) * round;
  const adding = (first: number, second: number): string =>
    `${write(first)} + ${write(second)} = ${write(first + second)}`;
  const jumps = adding(next - price, paid - next);
  return [adding(price, next - price), adding(next, paid - next), phrase('money.changeIs', { sum: jumps })];
}

/** The typical mistake is ten too much: 75 for the change from 100 when the price is 35. Others miscount the ones. */
const wholeChange = (price: number, paid: number, wording: number): Exercise => ({
  text: `change(${price} from ${paid}, ${wording})`,
  key: `change(${price} from ${paid})`,
  wording: phrase(`ask.change.${wording}`, { price, paid }),
  isStory: true,
  answer: String(paid - price),
  mistakes: withSlips([paid - price], [10, 1, 11, 9]).map(String),
  hintDiagram: oneBar([block(price), block(paid - price, ASKED, 'second')], paid),
  working: () =>
    worked(
      phrase('money.countUp'),
      countingUp(price, paid, 10, String),
      numberLine(price, Math.ceil(price / 10) * 10, paid),
    ),
});

export function wholeChanges(stream: RandomStream): Family {
  const [paid, wording] = [stream.pick([50, 100]), stream.between(1, WORDINGS)];
  const price = 10 * stream.between(1, paid / 10 - 3) + stream.between(1, 8);
  return {
    exercises: forPairs([0, 10], [0, 1], (ten, one) => wholeChange(price + ten + one, paid, wording)),
  };
}

// A price with two decimal places is held in hundredths, so that all of this is exact.

const WHOLE = 100;
const asPrice = (hundredths: number): string => (hundredths / WHOLE).toFixed(2);
const priceBlock = (hundredths: number): Block => block(hundredths / WHOLE, asPrice(hundredths));

/** A slip in carrying is worth a whole or a tenth. */
const priceMistakes = (hundredths: number): string[] =>
  withSlips([hundredths], [100, 10, 110, 90]).map(asPrice);

const drawPrice = (stream: RandomStream, mostWholes: number): number =>
  WHOLE * stream.between(1, mostWholes) + stream.pick(span(15, 85, 5));

function priceOfBoth(first: number, second: number, wording: number): Exercise {
  const [total, rest] = [first + second, (first % WHOLE) + (second % WHOLE)];
  const adding = (left: number, right: number): string =>
    `${asPrice(left)} + ${asPrice(right)} = ${asPrice(left + right)}`;
  const model = oneBar([priceBlock(first), { ...priceBlock(second), look: 'second' }], ASKED);
  return {
    text: `prices(${asPrice(first)}, ${asPrice(second)}, ${wording})`,
    wording: phrase(`ask.prices.${wording}`, { first: asPrice(first), second: asPrice(second) }),
    answer: asPrice(total),
    mistakes: priceMistakes(total),
    hintDiagram: model,
    working: () =>
      worked(
        phrase('money.wholesFirst'),
        [
          adding(first - (first % WHOLE), second - (second % WHOLE)),
          adding(first % WHOLE, second % WHOLE),
          adding(total - rest, rest),
        ],
        { ...model, answer: asPrice(total) },
      ),
  };
}

export function pricesToAdd(stream: RandomStream): Family {
  const [first, second, wording] = [drawPrice(stream, 4), drawPrice(stream, 3), stream.between(1, WORDINGS)];
  return {
    exercises: forPairs([0, 100], [0, 10], (whole, tenth) =>
      priceOfBoth(first + whole, second + tenth, wording),
    ),
  };
}

function decimalChange(price: number, paid: number, wording: number): Exercise {
  const model = oneBar([priceBlock(price), block((paid - price) / WHOLE, ASKED, 'second')], asPrice(paid));
  return {
    text: `change(${asPrice(price)} from ${asPrice(paid)}, ${wording})`,
    wording: phrase(`ask.change.${wording}`, { price: asPrice(price), paid: asPrice(paid) }),
    answer: asPrice(paid - price),
    mistakes: priceMistakes(paid - price),
    hintDiagram: model,
    working: () =>
      worked(phrase('money.countUp'), countingUp(price, paid, WHOLE, asPrice), {
        ...model,
        answer: asPrice(paid - price),
      }),
  };
}

export function decimalChanges(stream: RandomStream): Family {
  const [wholes, wording] = [stream.pick([5, 10]), stream.between(1, WORDINGS)];
  const price = drawPrice(stream, wholes - 3);
  return {
    exercises: forPairs([0, 100], [0, 10], (whole, tenth) =>
      decimalChange(price + whole + tenth, wholes * WHOLE, wording),
    ),
  };
}
