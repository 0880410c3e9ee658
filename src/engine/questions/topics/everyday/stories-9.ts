// Word problems for ages nine to eleven.

import type { RandomStream } from '../../../random-stream';
import type { BarModel } from '../../diagrams/everyday';
import { phrase } from '../../phrase';
import { forPairs, type Family } from '../sources';
import type { Exercise } from '../topic';
import { ASKED, block, blocks, oneAsked, oneBar, twoBars, withBelow } from './bar-models';
import { withSlips } from './slips';
import { added, divided, modelled, multiplied, taken } from './story';

/**
 * The same two numbers in four comparisons, one for each operation, so each wrong choice is a wrong operation. Three of
 * them have a word that suggests the opposite: "4 more than" needs taking away.
 */
export function storiesOfComparing(stream: RandomStream): Family {
  const by = stream.between(3, 8);
  const amount = by * stream.between(6, 12);
  const results = [amount * by, amount / by, amount - by, amount + by];
  const story = (plot: string, answer: number, line: string, model: BarModel): Exercise =>
    modelled(
      { plot, tellings: 2, given: { amount, by }, answer, mistakes: results, lines: [line] },
      model,
      stream,
    );
  const [less, more] = [block(amount - by, ASKED, 'second'), block(amount + by, ASKED, 'second')];
  const exercises = [
    story(
      'timesAs',
      amount * by,
      multiplied(amount, by),
      withBelow(twoBars([block(amount)], blocks(by, amount)), ASKED),
    ),
    story(
      'isTimes',
      amount / by,
      divided(amount, by),
      withBelow(twoBars(oneAsked(1, amount / by), blocks(by, amount / by)), amount),
    ),
    story('isMore', amount - by, taken(amount, by), twoBars([block(amount)], [less, block(by, by, 'gap')])),
    story('isFewer', amount + by, added(amount, by), twoBars([block(amount), block(by, by, 'gap')], [more])),
  ];
  return { exercises };
}

/** The typical mistake stops after the first step. The others use the wrong first step, or slip in dividing. */
function thenShared(amount: number, change: number, by: number, stream: RandomStream): Exercise {
  const [total, other] = [amount + change, Math.abs(change)];
  const story = {
    tellings: 2,
    given: { amount, other, by },
    answer: total / by,
    mistakes: [total, ...withSlips([total / by, (amount - change) / by], [1])],
    lines: [(change > 0 ? added : taken)(amount, other), divided(total, by)],
  };
  const [shares, second] = [oneAsked(by, total / by), block(other, other, 'second')];
  if (change > 0)
    return modelled({ plot: 'addShare', ...story }, twoBars([block(amount), second], shares), stream);
  return modelled({ plot: 'takeShare', ...story }, oneBar([...shares, second], amount), stream);
}

export function storiesOfSharing(stream: RandomStream): Family {
  const by = stream.between(3, 8);
  const [amount, other] = [by * stream.between(16, 28), by * stream.between(4, 9)];
  return {
    exercises: forPairs([amount, amount + by], [other, -other], (each, change) =>
      thenShared(each, change, by, stream),
    ),
    decoy: String(amount - other),
  };
}

const FRACTIONS = [
  [2, 3],
  [3, 4],
  [2, 5],
  [3, 5],
  [4, 5],
  [5, 6],
  [3, 8],
  [5, 8],
  [3, 10],
  [7, 10],
] as const;

/** The mistakes stop at one part, give the other share of the amount, or slip in dividing. */
function fractionOf(
  top: number,
  bottom: number,
  part: number,
  isRest: boolean,
  stream: RandomStream,
): Exercise {
  const [amount, count] = [part * bottom, isRest ? bottom - top : top];
  const found = phrase('partIs', { part: `${top}/${bottom}`, amount, result: top * part });
  const story = {
    plot: isRest ? 'fractionLeft' : 'fraction',
    tellings: 3,
    given: { amount, fraction: `${top}/${bottom}` },
    answer: count * part,
    mistakes: [part, ...withSlips([count * part, amount - count * part], [count, bottom - count])],
    lines: [divided(amount, bottom), multiplied(top, part), isRest ? taken(amount, top * part) : found],
  };
  const bar = blocks(bottom, part).map((each, index) => (index < count ? block(part, '', 'second') : each));
  return modelled(story, withBelow(oneBar(bar, amount), ASKED, count), stream);
}

export function storiesOfFractions(stream: RandomStream): Family {
  const [[top, bottom], part] = [stream.pick(FRACTIONS), stream.between(12, 24)];
  return {
    exercises: forPairs([part, part + 1], [false, true], (each, isRest) =>
      fractionOf(top, bottom, each, isRest, stream),
    ),
    decoy: String(part),
  };
}
