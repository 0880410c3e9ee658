import { expect, test } from 'vitest';
import { PILE, pileOf } from './counter-pile';

const ROUNDING = 1e-6;

test.each([60, 125, 190])('all %i counters are in the jar, and none covers another', (count) => {
  const pile = pileOf(count);
  expect(pile).toHaveLength(count);
  for (const [index, { x, y, radius }] of pile.entries()) {
    expect(Math.min(x, y, PILE.width - x, PILE.height - y)).toBeGreaterThan(radius - ROUNDING);
    const gaps = pile.slice(0, index).map((other) => Math.hypot(x - other.x, y - other.y) - other.radius);
    expect(Math.min(...gaps)).toBeGreaterThan(radius - ROUNDING);
  }
});
