import { describe, expect, test } from 'vitest';
import { english } from '../../messages/words';
import { unwrap } from '../result';
import { parsePrizeList } from './prize-lists';
import { namedTeams } from './teams';
import { parseValuedPrize } from './typed-prize';

const parse = (kind, text, more) =>
  parsePrizeList({ kind, name: 'Ours', unit: '', text, hidesValues: false, nets: [], ...more }, 'id');
const amounts = (text) => unwrap(parse('board', text)).prizes.map(({ amount }) => amount / 100);
const SWEETS = { one: 'sweet', other: 'sweets' };

describe('a board', () => {
  test.each([
    '1\n2.5\n10\n10\n50\n1000',
    '\r\n1\r\n2.50\r\n\r\n10\r\n10\r\n50\r\n1,000\r\n',
    '1, 2.5, 10, 10, 50, 1,000',
    '1;2,50;10;10;50;1 000',
    '1\t2.5\t10\t10\t50\t1000',
    '1. £1\n2. £2.50\n3. £10\n4. £10\n5. £50\n6. £1,000',
    '1 point\n2.5 Points\n10 points\n10 points\n50 points\n1000 points',
    '１\n２.５\n１０\n１０\n５０\n１０００',
  ])('reads %j', (text) => {
    expect(amounts(text)).toEqual([1, 2.5, 10, 10, 50, 1000]);
  });

  test('takes its unit from its lines, if it is given none', () => {
    expect(unwrap(parse('board', '£1\n2\n3\n4\n5\n6')).unit).toEqual({ one: '£', other: '£' });
    expect(unwrap(parse('board', '1 sweet\n2 sweets\n3 sweets\n4 sweets\n5 sweets\n6')).unit).toEqual(SWEETS);
  });
});

test.each([
  'No homework = 50',
  'No homework\t50',
  'No homework, 50',
  'No homework: 50 sweets',
  'No homework (50)',
  'No homework - 50',
  '50 = No homework',
])('%j is a prize in words with a value', (text) => {
  expect(unwrap(parseValuedPrize(text, SWEETS))).toEqual({ amount: 5000, words: 'No homework' });
});

test('a ladder may be typed from the top down, and have nets anywhere', () => {
  expect(unwrap(parse('ladder', 'A party\n5\n1', { nets: [0] })).rungs).toEqual([
    { prize: 100, isSafetyNet: true },
    { prize: 500, isSafetyNet: false },
    { prize: 0, isSafetyNet: false, words: 'A party' },
  ]);
});

test.each([
  ['board', '1\n2\n3', 'A board has 6 to 26 cases, one on each line. This has 3.'],
  ['board', '1\n'.repeat(27), 'This has 27.'],
  ['board', '1\n\nA hat\n3', 'Line 3, “A hat”: Type an amount, such as 50, or a prize with its value'],
  ['board', '1\n-2', 'Line 2, “-2”: An amount is a number from 0 to 1,000,000,000'],
  ['board', '1\n1.000', 'with up to two decimal places'],
  ['board', `1\n${'x'.repeat(31)} = 2`, 'A prize can have up to 30 characters.'],
  ['ladder', '1\n2', 'A ladder has 3 to 15 rungs'],
  ['ladder', '1\n5\n3', 'The amount on line 3 is smaller than one before it.'],
])('the %s %j is refused with what is allowed', (kind, text, says) => {
  expect(english.say(parse(kind, text).reason)).toContain(says);
});

test('a team with no name gets its usual one, and no two share a name', () => {
  const named = (...names) =>
    namedTeams(
      names.map((name) => ({ name, members: [] })),
      (team) => `Team ${team}`,
    );
  expect(unwrap(named(' Owls ', '')).map(({ name }) => name)).toEqual(['Owls', 'Team 1']);
  expect(named('Owls', 'OWLS').reason.id).toBe('team.sameName');
  expect(named('x'.repeat(31)).reason.id).toBe('team.tooLong');
});
