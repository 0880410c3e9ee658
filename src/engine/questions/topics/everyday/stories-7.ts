// Word problems for ages seven to nine.

import type { RandomStream } from '../../../random-stream';
import { span } from '../../numbers';
import { forPairs, nearMisses, type Family } from '../sources';
import type { Exercise } from '../topic';
import { ASKED, block, blocks, oneAsked, oneBar, twoBars } from './bar-models';
import { withSlips } from './slips';
import { added, divided, modelled, multiplied, taken, told } from './story';

/** The mistakes use the wrong operation, or lose a ten in carrying. */
function whole(a: number, b: number, stream: RandomStream): Exercise {
  const story = {
    given: { a, b },
    answer: a + b,
    mistakes: withSlips([a + b, a - b], [10]),
    lines: [added(a, b)],
  };
  return modelled(
    { plot: 'whole', tellings: 4, ...story },
    oneBar([block(a), block(b, b, 'second')], ASKED),
    stream,
  );
}

function partOrGap(a: number, b: number, stream: RandomStream): Exercise {
  const story = {
    given: { a, b },
    answer: a - b,
    mistakes: withSlips([a - b, a + b], [10]),
    lines: [taken(a, b)],
  };
  const [plot, model] = stream.pick([
    ['part', oneBar([block(b), block(a - b, ASKED, 'second')], a)],
    ['gap', twoBars([block(a)], [block(b, b, 'second'), block(a - b, ASKED, 'gap')])],
  ] as const);
  return modelled({ plot, tellings: 2, ...story }, model, stream);
}

export function storiesWithinHundred(stream: RandomStream): Family {
  const b = stream.between(13, 34);
  const first = stream.between(b + 8, 89 - b);
  return { exercises: [first, first + 10].flatMap((a) => [whole(a, b, stream), partOrGap(a, b, stream)]) };
}

/** The typical mistake adds the two numbers. The others are a group out, or one out in each group. */
function equalGroups(groups: number, size: number, stream: RandomStream): Exercise {
  const answer = groups * size;
  const mistakes = [groups + size, ...withSlips([answer], [groups, size])];
  const story = { given: { groups, size }, answer, mistakes, lines: [multiplied(groups, size)] };
  return modelled(
    { plot: 'groups', tellings: 4, ...story },
    oneBar(blocks(groups, size, size), ASKED),
    stream,
  );
}

export function storiesOfGroups(stream: RandomStream): Family {
  const [groups, size] = [stream.between(3, 7), stream.between(3, 8)];
  return {
    exercises: forPairs([groups, groups + 1], [size, size + 1], (count, each) =>
      equalGroups(count, each, stream),
    ),
    decoy: String(groups + size + 1),
  };
}

/** The mistakes miscount the groups. A model of grouping has as many blocks as the answer, so it cannot be the hint. */
function sharingOrGrouping(answer: number, by: number, stream: RandomStream): Exercise {
  const total = answer * by;
  const story = {
    tellings: 2,
    given: { total, by },
    answer,
    mistakes: nearMisses(answer),
    lines: [divided(total, by)],
  };
  if (stream.below(2) === 0)
    return modelled({ plot: 'share', ...story }, oneBar(oneAsked(by, answer), total), stream);
  return told({ plot: 'pack', ...story }, oneBar(blocks(answer, by, by), total), stream);
}

export function storiesOfDividing(stream: RandomStream): Family {
  const [least, by] = [stream.between(3, 7), stream.between(3, 6)];
  return {
    exercises: span(least, least + 3).map((answer) => sharingOrGrouping(answer, by, stream)),
  };
}

/** The typical mistake stops after the first step. The others use the wrong second step, or are a group out. */
function groupsThen(groups: number, size: number, change: number, stream: RandomStream): Exercise {
  const [product, other] = [groups * size, Math.abs(change)];
  const story = {
    tellings: 3,
    given: { groups, size, other },
    answer: product + change,
    mistakes: [product, ...withSlips([product + change, product - change], [size])],
    lines: [multiplied(groups, size), (change > 0 ? added : taken)(product, other)],
  };
  const bar = blocks(groups, size, size);
  if (change > 0)
    return modelled(
      { plot: 'groupsAdd', ...story },
      oneBar([...bar, block(other, other, 'second')], ASKED),
      stream,
    );
  const parts = [block(product - other, ASKED, 'second'), block(other, other, 'gap')];
  return modelled({ plot: 'groupsTake', ...story }, twoBars(bar, parts), stream);
}

export function storiesOfTwoSteps(stream: RandomStream): Family {
  const [groups, size, other] = [stream.between(3, 6), stream.pick([4, 5, 6, 8, 10]), stream.between(3, 9)];
  return {
    exercises: forPairs([groups, groups + 1], [other, -other], (count, change) =>
      groupsThen(count, size, change, stream),
    ),
    decoy: String(groups * size),
  };
}
