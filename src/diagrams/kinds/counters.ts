import type { Counters } from '../../engine/questions/diagrams/things-to-count';
import { message, type Message } from '../../messages/message';
import { circle, counter, label, line, path, rect, type Drawing, type Point, type Shape } from '../shapes';
import { BOX, described, numberedCounter, UNKNOWN } from './counting-parts';

const FRAME = 10;
const COLUMNS = 5;
/** The side of a cell, when two frames stand side by side and when one stands alone. */
const CELL = { paired: 56, alone: 72 };
const RADIUS = 0.36;
const NUMBERED_RADIUS = 0.43;
const LABEL = 36;

/** What one place of a ten frame holds. */
interface Place {
  holds: 'first' | 'second' | 'taken' | 'gap';
  text?: string;
}

const repeated = (count: number, holds: Place['holds']): Place[] =>
  Array.from({ length: count }, () => ({ holds }));

/** Numbers the places from `from` to `to`, which count from 1. The last has the question mark in place of its number. */
const numbered = (places: Place[], from: number, to: number, skipped = 0): Place[] =>
  places.map((place, index) => {
    const number = index + 1;
    if (number < from || number > to) return place;
    return { ...place, text: number === to ? UNKNOWN : String(number - skipped) };
  });

function drawPlace(centre: Point, cell: number, { holds, text }: Place): Shape[] {
  if (text) return numberedCounter(centre, cell * NUMBERED_RADIUS, text, holds !== 'first');
  if (holds === 'gap') return [circle(centre, cell * RADIUS, { stroke: 'second', isDashed: true })];
  return counter(centre, cell * RADIUS, { isSecond: holds === 'second', isTaken: holds === 'taken' });
}

function drawFrame([left, top]: Point, cell: number, places: readonly Place[]): Shape[] {
  return Array.from({ length: FRAME }, (_, index) => {
    const [x, y] = [left + (index % COLUMNS) * cell, top + Math.floor(index / COLUMNS) * cell];
    const place = places[index];
    return [
      rect([x, y], cell, cell, { stroke: 'faint' }),
      ...(place ? drawPlace([x + cell / 2, y + cell / 2], cell, place) : []),
    ];
  }).flat();
}

/** Fills one ten frame, and then a second if it is needed. */
function inFrames(places: readonly Place[]): Shape[] {
  const [frames, cell, gap] = places.length > FRAME ? [2, CELL.paired + 4, 20] : [1, CELL.alone, 0];
  const [width, top] = [COLUMNS * cell, BOX.height / 2 - cell];
  const left = (BOX.width - frames * width - gap) / 2;
  return Array.from({ length: frames }, (_, frame) =>
    drawFrame([left + frame * (width + gap), top], cell, places.slice(frame * FRAME)),
  ).flat();
}

/** Each group has a frame of its own, with its number under it. So "Double 3" can be read as 3 + 3, without words. */
function sideBySide(first: number, second: number): Shape[] {
  const cell = CELL.paired;
  const [width, under] = [COLUMNS * cell, BOX.height - LABEL / 2 + 3];
  return [
    ...drawFrame([0, 0], cell, repeated(first, 'first')),
    label([BOX.width / 2, cell], '+', 1.6 * LABEL),
    ...drawFrame([BOX.width - width, 0], cell, repeated(second, 'second')),
    label([width / 2, under], String(first), LABEL, { colour: 'first' }),
    label([BOX.width - width / 2, under], String(second), LABEL, { colour: 'second' }),
  ];
}

/** The hint puts the groups together with the larger one first, and counts on from it. */
function adding({ first, second, isNumbered }: Counters): Shape[] {
  const groups = [repeated(first, 'first'), repeated(second, 'second')];
  if (!isNumbered)
    return Math.max(first, second) > FRAME ? inFrames(groups.flat()) : sideBySide(first, second);
  const together = (second > first ? groups.toReversed() : groups).flat();
  return inFrames(numbered(together, Math.max(first, second), first + second));
}

/** The hint counts what is left. A full frame is counted as ten at once. */
function takingAway({ first, second, isNumbered }: Counters): Shape[] {
  const left = first - second;
  const places = [...repeated(left, 'first'), ...repeated(second, 'taken')];
  return inFrames(isNumbered ? numbered(places, left > FRAME ? FRAME : 1, left) : places);
}

function fillingUp({ first, second, isNumbered }: Counters): Shape[] {
  const places = [...repeated(first, 'first'), ...repeated(second, 'gap')];
  return inFrames(isNumbered ? numbered(places, first + 1, first + second, first) : places);
}

/** A line cuts the counters in two. One bracket gives the whole, and the other asks for the top row. */
function sharing({ first, second, isNumbered }: Counters): Shape[] {
  const columns = Math.max(first, second, 1);
  const cell = Math.min(CELL.alone - 6, (BOX.width - 140) / columns);
  const [left, right] = [(BOX.width - columns * cell) / 2, (BOX.width + columns * cell) / 2];
  const middle = BOX.height / 2;
  const [top, upper, lower] = [middle - cell - 4, middle - cell / 2 - 4, middle + cell / 2 + 4];
  const row = (y: number, places: Place[]): Shape[] =>
    places.flatMap((place, index) => drawPlace([left + (index + 0.5) * cell, y], cell, place));
  const asked = repeated(first, 'first');
  return [
    ...row(upper, isNumbered ? numbered(asked, 1, first) : asked),
    ...row(lower, repeated(second, 'second')),
    line([left, middle], [right + 24, middle], { stroke: 'ink', isDashed: true }),
    path(`M${left - 4} ${top}h-8V${BOX.height - top}h8`, { stroke: 'faint' }),
    label([left - 20, middle], String(first + second), LABEL, { anchor: 'end' }),
    path(`M${right + 4} ${top}h8v${cell - 6}h-8`, { stroke: 'first' }),
    label([right + 24, upper - 2], UNKNOWN, 1.3 * LABEL, { anchor: 'start', colour: 'first' }),
  ];
}

const STORIES = { add: adding, take: takingAway, fill: fillingUp, share: sharing };

function descriptionOf({ story, first, second }: Counters): Message {
  if (story === 'share') return message('counters.share', { whole: first + second });
  if (story === 'fill') return message('counters.fill', { first, whole: first + second });
  return message(`counters.${story}`, { first, second });
}

export const drawCounters = (diagram: Counters): Drawing => ({
  ...BOX,
  shapes: STORIES[diagram.story](diagram),
  description: described(descriptionOf(diagram), diagram.isNumbered),
});
