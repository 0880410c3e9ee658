import { expect, test } from 'vitest';
import { classesAtHand } from './classes-at-hand';

test.each([
  ['7A', 5],
  ['Year 7 Maths', 4],
  ['Year 7 Maths, the top set', 2],
  ['W'.repeat(40), 2],
])('of thirty classes with names like %s, the first %i are at hand', (name, count) => {
  const classes = Array.from({ length: 30 }, (_, id) => ({ id, name }));
  expect(classesAtHand(classes)).toEqual(classes.slice(0, count));
});
