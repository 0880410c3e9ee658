import { LADDER } from '../millionaire/ladder';
import type { Level, Operation, PracticeOptions } from '../millionaire/options';
import type { RandomStream } from '../random-stream';
import { present } from '../result';
import {
  isAdditive,
  keyOf,
  over,
  stepsOf,
  tableCellOf,
  TABLES,
  times,
  valueOf,
  type Step,
} from './expression';
import { parseFact, relativesOf } from './fact';
import { drawFitting } from './form';
import { RUNGS } from './levels';

/** Offers questions for a place in the game, from 0. */
type Source = (place: number) => Step;

/** Enough to go through all twelve tables once. */
const OFFERS = TABLES.length ** 2;

const inTurn = <T>(items: readonly T[], turn: number): T => present(items[turn % items.length]);

function suits(fact: Step, { operations, tables }: PracticeOptions): boolean {
  const isInTables = (step: Step): boolean =>
    tables.length === 0 || isAdditive(step) || tables.some((table) => tableCellOf(step)?.includes(table));
  return stepsOf(fact).every((step) => operations.includes(step.operation) && isInTables(step));
}

/** The most steps, and the range of every number on the way, that a level's own questions have. */
const REACH: Record<Level, { steps: number; low: number; high: number }> = {
  junior: { steps: 1, low: 0, high: 200 },
  standard: { steps: 2, low: 0, high: 10_000 },
  expert: { steps: Infinity, low: -Infinity, high: Infinity },
};

function isWithinReach(fact: Step, level: Level): boolean {
  const { steps, low, high } = REACH[level];
  const numbers = stepsOf(fact).flatMap((step) => [step, step.left, step.right].map(valueOf));
  return stepsOf(fact).length <= steps && numbers.every((number) => number >= low && number <= high);
}

/** The due facts that a new game takes: a miss at Expert waits, rather than landing in a Junior practice. */
export const factsToBringBack = (due: readonly string[], options: PracticeOptions): string[] =>
  due
    .filter((text) => {
      const fact = present(parseFact(text));
      return suits(fact, options) && isWithinReach(fact, options.level);
    })
    .slice(0, LADDER.length);

function sourceFor(operation: Operation, options: PracticeOptions, stream: RandomStream): Source {
  const { level, operations, tables } = options;
  const followsLevel = (used: Operation): boolean =>
    tables.length === 0 || used === 'add' || used === 'subtract';
  if (!followsLevel(operation)) {
    const deck = stream.shuffled(
      TABLES.filter((table) => tables.includes(table)).flatMap((table) =>
        TABLES.map((row) => (operation === 'multiply' ? times(row, table) : over(row * table, table))),
      ),
    );
    let dealt = 0;
    return () => inTurn(deck, dealt++);
  }
  const forms = RUNGS[level]
    .flat()
    .filter((form) => form.operations.includes(operation))
    .filter((form) => form.operations.every((used) => operations.includes(used) && followsLevel(used)));
  return (place) => drawFitting(inTurn(forms, Math.floor((place * forms.length) / LADDER.length)), stream);
}

function onlyFacts(facts: readonly Step[]): Step[] {
  const [first] = facts;
  const round = first && facts.length === 1 ? relativesOf(first).flatMap((other) => [first, other]) : facts;
  return LADDER.map((_, place) => inTurn(round, place));
}

function withFacts(facts: readonly Step[], options: PracticeOptions, stream: RandomStream): Step[] {
  const places = stream.shuffled(LADDER.map((_, index) => facts[index] ?? null));
  const keys = places.map((fact) => fact && keyOf(fact));
  const operations = stream.shuffled([...new Set(options.operations)]);
  const sources = operations.map((operation) => sourceFor(operation, options, stream));
  let drawn = 0;
  return places.map((fact, place) => {
    if (fact) return fact;
    const source = inTurn(sources, drawn++);
    for (let offers = 0; ; offers++) {
      const question = source(place);
      const key = keyOf(question);
      const avoided = offers < OFFERS ? keys : [keys[place - 1], keys[place + 1]];
      if (avoided.includes(key)) continue;
      keys[place] = key;
      return question;
    }
  });
}

/** Every due fact that suits the player's choice, among new questions that rise as the level does. */
export function practiceQuestions(options: PracticeOptions, stream: RandomStream): Step[] {
  const parsed = options.facts.map((text) => present(parseFact(text)));
  const facts = [...new Map(parsed.map((fact) => [keyOf(fact), fact])).values()];
  if (options.operations.length === 0) return onlyFacts(stream.shuffled(facts));
  const due = facts.filter((fact) => suits(fact, options));
  return withFacts(due, options, stream);
}
