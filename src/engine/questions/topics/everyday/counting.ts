// Counting and comparing. The diagram is the whole question, so a child who cannot read can still answer.

import type { RandomStream } from '../../../random-stream';
import { THINGS, type Pairs, type Thing, type Tray } from '../../diagrams/everyday';
import { span } from '../../numbers';
import { phrase } from '../../phrase';
import { counting, worked, type Line, type Working } from '../../workings/working';
import { nearMisses, type Family } from '../sources';
import type { Exercise } from '../topic';

const FULL_TRAY = 10;

const tray = (thing: Thing, count: number, numbered: number): Tray => ({
  kind: 'tray',
  thing,
  count,
  numbered,
  isRead: false,
});

const countedUp = (first: number, last: number): Line[] => [
  ...(last > first ? [counting(span(first, last))] : []),
  last === 0 ? phrase('things.none') : phrase('things.total', { count: last }),
];

function countingAll(thing: Thing, count: number): Working {
  const diagram = { ...tray(thing, count, count), isRead: true };
  if (count <= FULL_TRAY) return worked(phrase('things.touchEach'), countedUp(1, count), diagram);
  return worked(phrase('things.fromTen'), countedUp(FULL_TRAY, count), diagram);
}

/** The mistakes skip some things, or count some twice. The hint starts the count, and stops before its end. */
const howMany = (thing: Thing, count: number): Exercise => ({
  text: `count(${count}, ${thing})`,
  wording: phrase(`ask.howMany.${thing}`),
  answer: String(count),
  mistakes: nearMisses(count).map(String),
  diagram: tray(thing, count, 0),
  hintDiagram: tray(thing, count, count > FULL_TRAY ? FULL_TRAY : Math.floor(count / 2)),
  working: () => countingAll(thing, count),
});

/** Four neighbouring counts, of which the least is one of `leastCounts`. */
export const thingsToCount =
  (leastCounts: readonly number[]) =>
  (stream: RandomStream): Family => {
    const [thing, least] = [stream.pick(THINGS), stream.pick(leastCounts)];
    return { exercises: span(least, least + 3).map((count) => howMany(thing, count)) };
  };

export const pairs = (top: number, bottom: number, shows: Pairs['shows']): Pairs => ({
  kind: 'pairs',
  top,
  bottom,
  shows,
});

export function matchingUp(top: number, bottom: number): Working {
  const left =
    top === bottom ? phrase('things.noneLeft') : phrase('things.leftOver', { count: top - bottom });
  return worked(
    phrase('things.matchUp'),
    [left, `${top} − ${bottom} = ${top - bottom}`],
    pairs(top, bottom, 'counted'),
  );
}

/** The typical mistake counts the whole of the longer row. */
export function rowsToCompare(stream: RandomStream): Family {
  const top = stream.between(4, 10);
  const least = stream.between(0, Math.min(2, top - 4));
  const exercises = span(least, least + 3).map((more): Exercise => ({
    text: `compare(${top}, ${top - more})`,
    wording: phrase('ask.moreOnTop'),
    answer: String(more),
    mistakes: [top, top - more, ...nearMisses(more)].map(String),
    diagram: pairs(top, top - more, 'rows'),
    hintDiagram: pairs(top, top - more, 'matched'),
    working: () => matchingUp(top, top - more),
  }));
  return { exercises, decoy: String(top) };
}
