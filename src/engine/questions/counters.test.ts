import * as v from 'valibot';
import { expect, test } from 'vitest';
import { withCounters } from './counters';
import { LETTERS, mathsOf } from './question';
import { restoreQuestion, storeQuestion, StoredQuestionSchema } from './stored/stored-question';
import { times } from './sums/expression';
import { topicQuestions } from './topics/questions';
import { workingOf } from './workings/working-of';

const TOPICS = [
  'within-10',
  'within-20',
  'number-bonds',
  'doubles-halves',
  'tens-ones',
  'times-7',
  'divide-12',
];

/** What a child finds by counting. */
function countOf({ kind, story, first, second, number, change, rows, columns, asks }) {
  if (kind === 'rods') return number + change;
  if (kind === 'equal-rows') return asks === 'total' ? rows * columns : rows;
  return { add: first + second, take: first - second, fill: second, share: first }[story];
}

test.each(TOPICS)(
  'counting the diagram of a question on %s gives its answer, and it can be stored',
  (topic) => {
    for (const plain of [1, 2, 3, 4].flatMap((seed) => topicQuestions([topic], seed))) {
      const { diagram, hintDiagram, ...rest } = withCounters(plain);
      expect(rest).toEqual(plain);
      expect(String(countOf(diagram)), mathsOf(plain)).toBe(plain.choices[LETTERS.indexOf(plain.answer)]);
      const stored = v.parse(StoredQuestionSchema, storeQuestion(withCounters(plain)));
      expect(restoreQuestion(stored)).toMatchObject({ diagram, hintDiagram });
    }
  },
);

test('a question is left alone if it has a diagram, is too large to count, or was written by a person', () => {
  const [sum] = topicQuestions(['within-10'], 1);
  const others = [
    { diagram: { kind: 'line', stops: [0, 5] } },
    { isSum: false },
    ...['96 + 58', '3 − 7', '13 × 4', '7 ÷ 2', '7 ÷ 0', '8 + 4 × 5'].map((text) => ({ text })),
  ].map((change) => ({ ...sum, ...change }));
  expect(others.map(withCounters)).toEqual(others);
});

test('7 × 8 and 8 × 7 both have rows of the size that their hint speaks of', () => {
  for (const [left, right] of [
    [7, 8],
    [8, 7],
  ]) {
    const working = workingOf(times(left, right));
    const { diagram } = withCounters({ text: `${left} × ${right}`, isSum: true, working });
    expect(working.method.values.groups.id).toBe(`maths.groups.${diagram.columns}`);
  }
});
