// What holds for the table as a whole. Each group of topics has a test file of its own: see `checks.test-support.ts`.

import { expect, test } from 'vitest';
import { randomStream } from '../../random-stream';
import { LETTERS } from '../question';
import { drawGames } from './games.test-support';
import { scoresOfGuessers } from './guessers.test-support';
import { topicQuestions } from './questions';
import { TOPIC_IDS, TOPICS } from './table';

test('the guessers beat choices that are merely near the answer', () => {
  const stream = randomStream(1);
  const naive = () =>
    Array.from({ length: 3000 }, () => {
      const right = stream.between(20, 90);
      const choices = stream.shuffled([right, right + 1, right - 10, right + 10]).map(String);
      return { choices, answer: LETTERS[choices.indexOf(String(right))] };
    });
  const scores = scoresOfGuessers(naive(), naive(), Number);
  expect(Math.max(...scores.map(([, score]) => score))).toBeGreaterThan(0.5);
});

test('a game on some topics asks each of them, and no other', () => {
  const chosen = ['times-6', 'times-7', 'times-8'];
  for (const game of drawGames(chosen.join())) {
    expect(game.map(({ teaches }) => teaches.topic).sort()).toEqual(
      chosen.flatMap((id) => Array(5).fill(id)),
    );
    expect(game.filter(({ text }) => !/^[678] × \d+$|^\d+ × [678]$/.test(text))).toEqual([]);
  }
});

test('any number of questions can be drawn on any number of topics', () => {
  const sizes = [1, 15, 40].flatMap((count) => [1, 20, TOPICS.length].map((topics) => [count, topics]));
  expect(sizes.map(([count, topics]) => topicQuestions(TOPIC_IDS.slice(0, topics), 1, count).length)).toEqual(
    sizes.map(([count]) => count),
  );
});
