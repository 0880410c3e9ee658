import { expect, test } from 'vitest';
import { playersMatching } from './player-search';

const players = ['Gemma', 'Emma', 'Emma', 'José', 'Łukasz', 'Seán O’Neill', '陳大文'].map((name, id) => ({
  id: String(id),
  name,
}));
const classes = [
  { id: 'a', name: '4A', pupilIds: ['0', '1'] },
  { id: 'b', name: '5º B', pupilIds: ['2', '3'] },
];

test.each([
  ['EMMA', '1 2 0'],
  ['emma 4a', '1 0'],
  ['5o emma', '2'],
  [' jose ', '3'],
  ['Émma 5', '2'],
  ['lukasz', '4'],
  ["sean o'neill", '5'],
  ['oneill', '5'],
  ['大文', '6'],
  ['.*', ''],
])('a search for “%s” finds the players %s', (text, ids) => {
  expect(
    playersMatching(text, players, classes)
      .map(({ id }) => id)
      .join(' '),
  ).toBe(ids);
});
