import { expect, test } from 'vitest';
import { readSource } from '../files.test-support';
import { isCandidate } from '../reading';
import { randomScienceQuiz } from './random-science-quiz.test-support';

const RUNS = 600;

const answerOf = ({ kind, choices, right, unit = '' }) =>
  kind ? [...choices, unit].join(' ').trim() : choices[right];

test('in random science quizzes, every answer is right, and no picture is misplaced without a flag', async ({
  annotate,
}) => {
  const counts = { questions: 0, answered: 0, pictures: 0, placed: 0, unflagged: 0 };
  for (let seed = 0; seed < RUNS; seed++) {
    const { contents, lines, questions } = randomScienceQuiz(seed);
    const result = await readSource(contents);
    const found = result.ok ? result.value.items.filter(isCandidate) : [];
    const file = `Seed ${seed}:\n${lines.join('\n')}`;
    for (const item of found) {
      const known = questions.find(({ text }) => text === item.text);
      expect(known, `${item.text}\n${file}`).toBeDefined();
      if (item.right !== null) expect(answerOf(item), file).toBe(known.answer);
      if (item.picture && !item.flag) expect(item.picture.width, file).toBe(known.picture);
      const isPlaced = item.picture !== undefined && item.picture.width === known.picture;
      counts.answered += Number(item.right !== null);
      counts.placed += Number(isPlaced);
      counts.unflagged += Number(isPlaced && !item.flag);
    }
    counts.questions += questions.length;
    counts.pictures += questions.filter(({ picture }) => picture).length;
  }
  const { questions, answered, pictures, placed, unflagged } = counts;
  await annotate(
    `${answered} of ${questions} were answered. Of ${pictures} pictures, ${placed} reached their question, ${unflagged} with no flag.`,
  );
  expect(answered / questions).toBeGreaterThan(0.99);
  expect(placed / pictures).toBeGreaterThan(0.95);
  expect(unflagged / pictures).toBeGreaterThan(0.85);
});
