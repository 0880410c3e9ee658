import { expect, test } from 'vitest';
import { newRecord, viewOf, winningsOf, withMove } from '../records/record';
import { unwrap } from '../result';

const WORDS = ['Sweets', 'A hat', 'Prize 10', 'Prize 9', 'A hat'];
const boardWith = (values) => ({
  name: 'Friday',
  unit: { one: '', other: '' },
  prizes: [
    { amount: 500_00 },
    ...WORDS.map((words, index) => ({ words, amount: values[index] })),
    { amount: 100 },
  ],
  hidesValues: true,
});
const VALUES = [771_00, 7_771_00, 77_00, 177_00, 277_00];

/** Plays a game that refuses every offer, and returns each of its views and what it paid. */
function played(board, seed) {
  let record = newRecord({ show: 'deal', options: { banker: 'tv', board } }, seed);
  const views = [unwrap(viewOf(record))];
  while (!views.at(-1).ending) {
    const next = unwrap(withMove(record, views.at(-1).legalMoves.at(-1)));
    record = next.record;
    views.push(next.view);
  }
  return { views, winnings: unwrap(winningsOf(record)) };
}

test('the board lists hidden prizes by name, after the amounts, whatever they are worth', () => {
  for (const values of [VALUES, VALUES.toReversed()]) {
    const { tiles } = played(boardWith(values), 1).views[0];
    expect(tiles.map(({ words, amount }) => words ?? amount)).toEqual([
      ...[100, 500_00],
      ...['A hat', 'A hat', 'Prize 9', 'Prize 10', 'Sweets'],
    ]);
  }
});

test('no view of a game alone holds a hidden value, though the game is stored with what it paid', () => {
  const games = Array.from({ length: 30 }, (_, seed) => played(boardWith(VALUES), seed));
  // The offers are left out of the check. They are public, and one could equal a hidden value by chance.
  const withoutOffers = (name, value) => (name === 'offers' ? undefined : value);
  for (const { views } of games) {
    expect(JSON.stringify(views, withoutOffers)).not.toMatch(/77/);
    expect(views.filter(({ odds, remaining }) => odds || remaining)).toEqual([]);
  }
  expect(new Set(games.map(({ winnings }) => winnings))).toEqual(new Set([100, 500_00, ...VALUES]));
});
