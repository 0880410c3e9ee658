// The first release's practice, which drew all fifteen questions from a plan and a seed. It is kept only to write out
// the questions of stored games, so it must never change.

import * as v from 'valibot';
import { HEAD_START, questionOfProblem } from '../../../../engine/questions/levels/questions';
import { RUNGS } from '../../../../engine/questions/levels/rungs';
import { forEachPlace, FULL_GAME, LETTERS, type ChoiceQuestion } from '../../../../engine/questions/question';
import {
  calculationsIn,
  isAdditive,
  isSimple,
  keyOf,
  minus,
  over,
  plus,
  swapped,
  tableCellOf,
  textOf,
  times,
  valueOf,
  type Calculation,
} from '../../../../engine/questions/sums/expression';
import { parseFact } from '../../../../engine/questions/sums/fact';
import { drawFitting } from '../../../../engine/questions/sums/form';
import { areDistinct, type Problem } from '../../../../engine/questions/sums/problem';
import { withSlips } from '../../../../engine/questions/sums/slips';
import { OPERATIONS, TABLES, type Operation } from '../../../../engine/questions/syllabus';
import { randomStream, type RandomStream } from '../../../../engine/random-stream';
import { PracticeChoiceSchema } from '../../../../engine/records/practice-choice';
import { present } from '../../../../engine/result';

const FactSchema = v.pipe(
  v.string(),
  v.check((text) => parseFact(text) !== null),
);

/** The options of such a game: the player's choice, and the missed facts to ask again. */
export const PracticePlanSchema = v.pipe(
  v.object({
    mode: v.literal('practice'),
    ...PracticeChoiceSchema.entries,
    /** With no operations, the game asks only the facts. */
    operations: v.array(v.picklist(OPERATIONS)),
    facts: v.array(FactSchema),
  }),
  v.check(({ operations, facts }) => operations.length + facts.length > 0),
);
type PracticePlan = v.InferOutput<typeof PracticePlanSchema>;

const TRIES = 50;

/** Offers a sum for a place in the game. Places are counted from 0. */
type SumSource = (place: number) => Calculation;

/** A repeated sum is accepted after this many offers, which are enough to go through all twelve tables. */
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

function sourceFor(operation: Operation, plan: PracticePlan, stream: RandomStream): SumSource {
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
  const sources = operations.map((operation) => sourceFor(operation, plan, stream));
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

/** Every due fact that suits the player's choice, mixed with new sums that get harder as the level's do. */
function practiceCalculations(plan: PracticePlan, stream: RandomStream): Calculation[] {
  const parsed = plan.facts.map((text) => present(parseFact(text)));
  const facts = [...new Map(parsed.map((fact) => [keyOf(fact), fact])).values()];
  if (plan.operations.length === 0) return onlyFacts(stream.shuffled(facts));
  const due = facts.filter((fact) => suits(fact, plan));
  return withFacts(due, plan, stream);
}

/** Other questions that teach the same thing, such as 8 × 7 and 56 ÷ 7 for 7 × 8. There is always one. */
function relativesOf(fact: Calculation): Calculation[] {
  if (!isSimple(fact)) return calculationsIn(fact).filter(isSimple);
  const { operation, left, right } = fact;
  const value = valueOf(fact);
  if (value < 0) return [swapped(fact)];
  const [join, part] = isAdditive(fact) ? [plus, minus] : [times, over];
  const family =
    operation === 'add' || operation === 'multiply'
      ? [part(value, left), swapped(fact), part(value, right)]
      : [join(value, right), part(left, value), join(right, value)];
  return family.filter((relative) => textOf(relative) !== textOf(fact));
}

/** Finds choices for a question that has already been picked. */
export function problemFor(question: Calculation, stream: RandomStream): Problem {
  const answer = valueOf(question);
  const isPlausible = (slipped: Calculation): boolean =>
    calculationsIn(slipped)
      .map(valueOf)
      .every((value) => Number.isSafeInteger(value) && (value > 0 || answer < 0));
  for (let tries = 0; tries < TRIES; tries++) {
    const family = withSlips(question, stream, isPlausible);
    const answers = family.map(valueOf);
    if (family.every(isPlausible) && areDistinct(answers)) {
      return { question, choices: stream.shuffled(answers) };
    }
  }
  // A fact from a file can be one that no slip suits.
  return { question, choices: stream.shuffled(LETTERS.map((_, miscount) => answer + miscount)) };
}

export function practiceQuestions(plan: PracticePlan, seed: number, count = FULL_GAME): ChoiceQuestion[] {
  const stream = randomStream(seed);
  return practiceCalculations(plan, stream)
    .slice(0, count)
    .map((question, index) =>
      questionOfProblem(problemFor(question, stream), index + HEAD_START[plan.level], stream),
    );
}
