import { expect, test } from 'vitest';
import { AMOUNTS } from '../../engine/deal/money-board';
import { dollars } from '../../engine/money';
import { checkPosition } from './check-position';

const usual = { banker: 'tv', risk: 1, wealth: dollars(100_000) };

test.each([
  [{ risk: -0.1 }, 'Risk aversion'],
  [{ risk: 5.01 }, 'Risk aversion'],
  [{ risk: NaN }, 'Risk aversion'],
  [{ wealth: dollars(999.99) }, 'Wealth'],
  [{ wealth: dollars(1e9) + 1 }, 'Wealth'],
  [{ amounts: [] }, 'has 0'],
  [{ amounts: AMOUNTS }, 'has 26'],
  [{ amounts: [1, -1] }, 'negative'],
  [{ amounts: [1, NaN] }, 'whole number of cents'],
  [{ amounts: [1, Infinity] }, 'at most'],
])('%o is refused', (change, cause) => {
  expect(checkPosition({ ...usual, amounts: [1, 2], ...change }).reason).toContain(cause);
});
