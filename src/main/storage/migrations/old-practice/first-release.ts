import type { RandomStream } from '../../../../engine/random-stream';
import { present } from '../../../../engine/result';
import { forEachPlace, FULL_GAME } from '../../../../engine/questions/question';
import {
  calculationsIn,
  isAdditive,
  keyOf,
  over,
  tableCellOf,
  times,
  type Calculation,
} from '../../../../engine/questions/sums/expression';
import { parseFact, relativesOf } from '../../../../engine/questions/sums/fact';
import { drawFitting } from '../../../../engine/questions/sums/form';
import { RUNGS } from '../../../../engine/questions/levels/rungs';
import type { PracticePlan } from '../../../../engine/records/practice-choice';
import { TABLES, type Operation } from '../../../../engine/questions/syllabus';

/** Offers questions for a place in the game, from 0. */
type Supply = (place: number) => Calculation;

/** Enough to go through all twelve tables once. */
const OFFERS = TABLES.length ** 2;

const inTurn = <T>(items: readonly T[], turn: number): T => present(items[turn % items.length]);

function suits(fact: Calculation, { operations, tables }: PracticePlan): boolean {
  const isInTables = (calculation: Calculation): boolean =>
    tables.length === 0 ||
    isAdditive(calculation) ||
    tables.some((table) => tableCellOf(calculation)?.includes(table));
  return calculationsIn(fact).every(
    (calculation) => operations.includes(calculation.operation) && isInTables(calculation),
  );
}

function supplyFor(operation: Operation, plan: PracticePlan, stream: RandomStream): Supply {
  const { level, operations, tables } = plan;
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
  return (place) => drawFitting(inTurn(forms, Math.floor((place * forms.length) / FULL_GAME)), stream);
}

function onlyFacts(facts: readonly Calculation[]): Calculation[] {
  const [first] = facts;
  const round = first && facts.length === 1 ? relativesOf(first).flatMap((other) => [first, other]) : facts;
  return forEachPlace((place) => inTurn(round, place));
}

function withFacts(facts: readonly Calculation[], plan: PracticePlan, stream: RandomStream): Calculation[] {
  const places = stream.shuffled(forEachPlace((index) => facts[index] ?? null));
  const keys = places.map((fact) => fact && keyOf(fact));
  const operations = stream.shuffled([...new Set(plan.operations)]);
  const supplies = operations.map((operation) => supplyFor(operation, plan, stream));
  let drawn = 0;
  return places.map((fact, place) => {
    if (fact) return fact;
    const supply = inTurn(supplies, drawn++);
    for (let offers = 0; ; offers++) {
      const question = supply(place);
      const key = keyOf(question);
      const avoided = offers < OFFERS ? keys : [keys[place - 1], keys[place + 1]];
      if (avoided.includes(key)) continue;
      keys[place] = key;
      return question;
    }
  });
}

/** Every due fact that suits the player's choice, among new questions that rise as the level does. */
export function practiceCalculations(plan: PracticePlan, stream: RandomStream): Calculation[] {
  const parsed = plan.facts.map((text) => present(parseFact(text)));
  const facts = [...new Map(parsed.map((fact) => [keyOf(fact), fact])).values()];
  if (plan.operations.length === 0) return onlyFacts(stream.shuffled(facts));
  const due = facts.filter((fact) => suits(fact, plan));
  return withFacts(due, plan, stream);
}
