import { expect, test } from 'vitest';
import { parseOffer } from './typed-offer';

const unit = { one: 'sweet', other: 'sweets' };
const NAMES = [
  'No homework',
  'No uniform',
  'Café',
  'Café and cake',
  '5 minutes of play',
  'Team (2)',
  '免做功課',
];
const prizes = NAMES.map((words, index) => ({ words, amount: (index + 1) * 1000 }));
const options = { way: 'deal', banker: 'person', board: { name: 'Friday', unit, prizes, hidesValues: true } };

test.each([
  ['  no   HOMEWORK ', prizes[0]],
  ['no u', prizes[1]],
  ['cafe', prizes[2]],
  ['cafe a', prizes[3]],
  ['5 min', prizes[4]],
  ['team (2)', prizes[5]],
  ['免做', prizes[6]],
  ['5', { amount: 500 }],
  ['No homework = 7', { words: 'No homework', amount: 700 }],
])('“%s” is read as an offer', (text, value) => {
  expect(parseOffer(text, unit, options)).toEqual({ ok: true, value });
});

test.each([
  ['no', 'offer.severalPrizes'],
  ['A pony', 'offer.noSuchPrize'],
  [' ', 'offer.noSuchPrize'],
])('“%s” is refused without being repeated', (text, id) => {
  expect(parseOffer(text, unit, options)).toEqual({ ok: false, reason: { id } });
});

test('a board of plain amounts has no names to offer', () => {
  expect(parseOffer('A pony', unit, { ...options, board: 'quick' }).reason.id).toBe('prize.needsValue');
});
