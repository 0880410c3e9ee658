import { expect, test } from 'vitest';
import { columnWidth, panelLayout } from './picture-layout';

const BOARD = { width: 60, height: 27 };
const CHOICES = { height: 8.5, narrowest: 24 };
const text = 'Which is this?';

test.each([
  ['a wide picture', 1500, 300, 'above'],
  ['a fairly wide picture', 1500, 620, 'beside'],
  ['a square picture', 500, 500, 'column'],
  ['a tall picture', 300, 1200, 'column'],
  ['a tiny picture', 16, 16, 'column'],
])('%s of %i by %i goes %s', (_name, width, height, expected) => {
  const picture = { width, height };
  const { isBeside } = panelLayout(text, picture, { ...BOARD, height: BOARD.height - CHOICES.height });
  const hasColumn = columnWidth({ text }, picture, BOARD, CHOICES) !== null;
  expect(hasColumn ? 'column' : isBeside ? 'beside' : 'above').toBe(expected);
});

test('a wide picture goes beside a long text when both cannot fit in the height', () => {
  const layout = panelLayout('Why? '.repeat(60), { width: 1500, height: 300 }, { width: 60, height: 9 });
  expect(layout.isBeside).toBe(true);
});
