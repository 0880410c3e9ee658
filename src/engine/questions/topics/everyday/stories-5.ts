// Word problems for ages five to seven. Counters come with each question, so that a child can act the story out.

import type { RandomStream } from '../../../random-stream';
import type { Counters } from '../../diagrams/things-to-count';
import { tenFrames } from '../../workings/working';
import type { Family } from '../sources';
import type { Exercise } from '../topic';
import { matchingUp, pairs } from './counting';
import { withSlips } from './slips';
import { added, taken, told, type Story } from './story';

function counters(
  story: Counters['story'],
  first: number,
  second: number,
): Pick<Exercise, 'diagram' | 'hintDiagram'> {
  const diagram: Counters = { kind: 'counters', story, first, second, isNumbered: false };
  return { diagram, hintDiagram: { ...diagram, isNumbered: true } };
}

/** The mistakes use the wrong operation, or miscount by one. */
const adding = (plot: string, tellings: number, a: number, b: number, stream: RandomStream): Exercise => ({
  ...told(
    {
      plot,
      tellings,
      given: { a, b },
      answer: a + b,
      mistakes: withSlips([a + b, a - b], [1]),
      lines: [added(a, b)],
    },
    tenFrames(a, b),
    stream,
  ),
  ...counters('add', a, b),
});

const takingAway = (plot: string, tellings: number, a: number, b: number): Story => ({
  plot,
  tellings,
  given: { a, b },
  answer: a - b,
  mistakes: withSlips([a - b, a + b], [1]),
  lines: [taken(a, b)],
});

const leaving = (a: number, b: number, stream: RandomStream): Exercise => ({
  ...told(takingAway('leave', 4, a, b), tenFrames(a, 0, b), stream),
  ...counters('take', a, b),
});

const needing = (a: number, b: number, stream: RandomStream): Exercise => ({
  ...told(
    { ...takingAway('need', 2, a, b), lines: [added(b, a - b), taken(a, b)] },
    tenFrames(b, a - b),
    stream,
  ),
  ...counters('fill', b, a - b),
});

const comparing = (a: number, b: number, stream: RandomStream): Exercise => ({
  ...told(takingAway('compare', 2, a, b), pairs(a, b, 'counted'), stream),
  diagram: pairs(a, b, 'rows'),
  hintDiagram: pairs(a, b, 'matched'),
  working: () => matchingUp(a, b),
});

const comingAndGoing = (first: number, b: number, stream: RandomStream): Family => ({
  exercises: [first, first + 1].flatMap((a) => [adding('join', 4, a, b, stream), leaving(a, b, stream)]),
});

export function storiesWithinTen(stream: RandomStream): Family {
  const b = stream.between(2, 4);
  return comingAndGoing(stream.between(b, 9 - b), b, stream);
}

export function storiesWithinTwenty(stream: RandomStream): Family {
  const a = stream.between(10, 15);
  return comingAndGoing(a, stream.between(3, Math.min(8, 19 - a)), stream);
}

/** Every one of these stories says "more", but only half of them add. */
export function storiesOfMore(stream: RandomStream): Family {
  const first = stream.between(6, 11);
  const b = stream.between(2, Math.min(first - 2, 8));
  return {
    exercises: [first, first + 1].flatMap((a) => [
      adding('hasMore', 3, a, b, stream),
      stream.pick([needing, comparing])(a, b, stream),
    ]),
  };
}
