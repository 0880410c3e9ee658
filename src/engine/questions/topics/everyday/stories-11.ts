// Word problems for ages eleven to fourteen.

import type { RandomStream } from '../../../random-stream';
import { span } from '../../numbers';
import { phrase } from '../../phrase';
import { forPairs, type Family } from '../sources';
import type { Exercise } from '../topic';
import { ASKED, block, blocks, oneAsked, oneBar, twoBars, withBelow } from './bar-models';
import { withSlips } from './slips';
import { added, divided, modelled, multiplied, taken } from './story';

/** The typical mistake stops at the rate. The others count too many lots, or too few. */
function atRate(rate: number, count: number, wanted: number, stream: RandomStream): Exercise {
  const [amount, answer] = [rate * count, rate * wanted];
  const story = {
    plot: 'rate',
    tellings: 4,
    given: { amount, count, wanted },
    answer,
    mistakes: [rate, ...withSlips([answer], [rate, 2 * rate, amount])],
    lines: [divided(amount, count), multiplied(wanted, rate)],
  };
  const model = { ...twoBars(blocks(count, rate), blocks(wanted, rate)), above: String(amount) };
  return modelled(story, withBelow(model, ASKED), stream);
}

export function storiesOfRates(stream: RandomStream): Family {
  const [rate, count] = [stream.between(12, 23), stream.between(2, 4)];
  const least = stream.between(count + 1, 5);
  return {
    exercises: span(least, least + 3).map((wanted) => atRate(rate, count, wanted, stream)),
    decoy: String(rate),
  };
}

/** The mistakes give only the change, change by the percentage itself, go the wrong way, or are a tenth out. */
function changedBy(amount: number, share: number, isRise: boolean, stream: RandomStream): Exercise {
  const [change, percent, sign] = [(amount * share) / 100, `${share}%`, isRise ? 1 : -1];
  const answer = amount + sign * change;
  const story = {
    plot: isRise ? 'rise' : 'fall',
    tellings: 3,
    given: { amount, percent },
    answer,
    mistakes: [change, amount + sign * share, ...withSlips([answer, amount - sign * change], [amount / 10])],
    lines: [
      phrase('story.percentOf', { percent, amount, sum: `${share / 100} × ${amount} = ${change}` }),
      (isRise ? added : taken)(amount, change),
    ],
  };
  const model = isRise
    ? oneBar([block(amount), block(change, percent, 'second')], ASKED)
    : oneBar([block(answer, ASKED), block(change, percent, 'gap')], amount);
  return modelled(story, model, stream);
}

export function storiesOfPercentages(stream: RandomStream): Family {
  const amount = stream.pick([60, 80, ...span(120, 400, 20)]);
  const share = stream.pick([10, 15, 20, 25, 30]);
  return {
    exercises: forPairs([share, share + 10], [true, false], (each, isRise) =>
      changedBy(amount, each, isRise, stream),
    ),
    decoy: String((amount * share) / 100),
  };
}

/** The typical mistake halves the total, and then adds or takes away the whole difference. */
function sumAndDifference(total: number, more: number, isLarger: boolean, stream: RandomStream): Exercise {
  const smaller = (total - more) / 2;
  const story = {
    plot: isLarger ? 'largerOfTwo' : 'smallerOfTwo',
    tellings: 2,
    given: { total, more },
    answer: isLarger ? smaller + more : smaller,
    mistakes: [total / 2, ...withSlips([total / 2], [more, more / 2, more / 4])],
    lines: [taken(total, more), divided(total - more, 2), ...(isLarger ? [added(smaller, more)] : [])],
  };
  const bars = twoBars(
    [block(smaller, isLarger ? '' : ASKED)],
    [block(smaller, ''), block(more, more, 'second')],
  );
  return modelled(story, { ...(isLarger ? withBelow(bars, ASKED) : bars), beside: String(total) }, stream);
}

export function storiesOfDifferences(stream: RandomStream): Family {
  const [half, more] = [stream.between(35, 75), 2 * stream.between(3, 8)];
  return {
    exercises: forPairs([more, 2 * more], [false, true], (each, isLarger) =>
      sumAndDifference(2 * half, each, isLarger, stream),
    ),
    decoy: String(half),
  };
}

/** The typical mistake divides by the multiplier, and not by the number of parts. Another gives the other amount. */
function sumAndMultiple(total: number, times: number, isLarger: boolean, stream: RandomStream): Exercise {
  const part = total / (times + 1);
  const story = {
    plot: isLarger ? 'largerPart' : 'smallerPart',
    tellings: 2,
    given: { total, times },
    answer: isLarger ? times * part : part,
    mistakes: [times, times + 1, times + 2].flatMap((parts) => [total / parts, total - total / parts]),
    lines: [
      phrase('story.parts', { sum: added(1, times) }),
      divided(total, times + 1),
      ...(isLarger ? [multiplied(times, part)] : []),
    ],
  };
  const bars = twoBars(isLarger ? blocks(1, part) : oneAsked(1, part), blocks(times, part));
  return modelled(story, { ...(isLarger ? withBelow(bars, ASKED) : bars), beside: String(total) }, stream);
}

export function storiesOfMultiples(stream: RandomStream): Family {
  const times = stream.between(4, 6);
  const total = times * (times + 1) * stream.between(3, 6);
  return {
    exercises: forPairs([times - 1, times], [false, true], (each, isLarger) =>
      sumAndMultiple(total, each, isLarger, stream),
    ),
  };
}
