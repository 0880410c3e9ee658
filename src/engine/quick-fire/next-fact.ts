import { swapped, textOf } from '../questions/sums/expression';
import type { RandomStream } from '../random-stream';
import { factWritten, type TableFact } from './facts';
import type { Timings } from './quickness';
import { isRight, type RoundAnswer } from './round';

/** At least this many other facts come between two askings of one fact. */
const GAP = 3;

function withLeast<T>(items: readonly T[], measure: (item: T) => number): T[] {
  const least = Math.min(...items.map(measure));
  return items.filter((item) => measure(item) === least);
}

/**
 * Chooses the next fact of a round. A miss comes back as soon as the gap allows. Otherwise it is one of the facts that
 * the round has asked least. Among those, facts that earlier rounds have timed least come first, so that a choice of
 * many tables is covered over several rounds.
 */
export function nextFact(
  facts: readonly TableFact[],
  answers: readonly RoundAnswer[],
  timings: Timings,
  stream: RandomStream,
): TableFact {
  const earlier = answers.at(-1 - GAP);
  if (earlier && !isRight(earlier)) return factWritten(earlier.fact);
  const asked = answers.map(({ fact }) => factWritten(fact).key);
  const rested = facts.filter(({ key }) => !asked.slice(-GAP).includes(key));
  const due = withLeast(rested, ({ key }) => asked.filter((each) => each === key).length);
  const fact = stream.pick(withLeast(due, ({ key }) => timings.get(key)?.timed ?? 0));
  const isSwapped = fact.operation === 'multiply' && stream.below(2) === 0;
  return isSwapped ? factWritten(textOf(swapped(fact.sum))) : fact;
}
