// Gives a question something to count or think with. The diagram is chosen from the question in symbols, and uses no
// random draw, so a seed's questions, choices and lifelines are the same with it and without it.

import {
  MOST_COUNTERS,
  MOST_IN_RODS,
  type Counters,
  type EqualRows,
  type Rods,
} from './diagrams/things-to-count';
import { mathsOf, type Question } from './question';
import { TABLES } from './syllabus';

type ThingsToCount = Counters | Rods | EqualRows;

const counters = (story: Counters['story'], first: number, second: number): Counters => ({
  kind: 'counters',
  story,
  first,
  second,
  isNumbered: false,
});

function rods(number: number, change: number): Rods | null {
  const fits = number > 0 && number + change >= 0 && Math.max(number, number + change) <= MOST_IN_RODS;
  return fits ? { kind: 'rods', number, change, isNumbered: false } : null;
}

const equalRows = (rows: number, columns: number, asks: EqualRows['asks']): EqualRows | null =>
  TABLES.includes(rows) && TABLES.includes(columns)
    ? { kind: 'equal-rows', rows, columns, asks, isNumbered: false }
    : null;

const adding = (first: number, second: number): ThingsToCount | null =>
  first + second <= MOST_COUNTERS ? counters('add', first, second) : rods(first, second);

const takingAway = (from: number, taken: number): ThingsToCount | null =>
  from <= MOST_COUNTERS && taken <= from ? counters('take', from, taken) : rods(from, -taken);

const fillingUp = (part: number, whole: number): Counters | null =>
  whole <= MOST_COUNTERS && part <= whole ? counters('fill', part, whole - part) : null;

const halving = (whole: number): Counters | null =>
  whole <= MOST_COUNTERS && whole % 2 === 0 ? counters('share', whole / 2, whole / 2) : null;

/** Each form of question that has a diagram. The numbers in the pattern are passed to the function. */
const FORMS: readonly (readonly [RegExp, (first: number, second: number) => ThingsToCount | null])[] = [
  [/^(\d+) \+ (\d+)$/, adding],
  [/^(\d+) − (\d+)$/, takingAway],
  [/^(\d+) \+ \? = (\d+)$/, fillingUp],
  [/^\? \+ (\d+) = (\d+)$/, fillingUp],
  [/^double\((\d+)\)$/, (number) => adding(number, number)],
  [/^half\((\d+)\)$/, halving],
  [/^tens\((\d+)\)$/, (number) => rods(number, 0)],
  [/^change\((\d+), (-?\d+)\)$/, rods],
  [/^(\d+) × (\d+)$/, (rows, columns) => equalRows(rows, columns, 'total')],
  [/^(\d+) ÷ (\d+)$/, (total, columns) => equalRows(total / columns, columns, 'rows')],
];

function thingsFor(maths: string): ThingsToCount | null {
  for (const [pattern, make] of FORMS) {
    const match = pattern.exec(maths);
    if (match) return make(Number(match[1]), Number(match[2]));
  }
  return null;
}

/** The size of the equal groups that a working draws, if it draws any. */
function groupSizeIn({ working }: Question): number | undefined {
  const drawn = working?.diagram;
  if (drawn?.kind === 'array') return drawn.columns;
  return drawn?.kind === 'line' && drawn.stops[0] === 0 ? drawn.stops[1] : undefined;
}

/** Turns a product's array if its hint would otherwise speak of eights while the picture counts in sevens. */
function turnedToSuit(question: Question, things: ThingsToCount): ThingsToCount {
  const mustTurn =
    things.kind === 'equal-rows' && things.asks === 'total' && things.rows === groupSizeIn(question);
  return mustTurn ? { ...things, rows: things.columns, columns: things.rows } : things;
}

/** Adds the diagram, and the hint's. A question that already has a diagram, or that suits none, is unchanged. */
export function withCounters<Asked extends Question>(question: Asked): Asked {
  const things = question.isSum && !question.diagram && thingsFor(mathsOf(question));
  if (!things) return question;
  const diagram = turnedToSuit(question, things);
  return { ...question, diagram, hintDiagram: { ...diagram, isNumbered: true } };
}
