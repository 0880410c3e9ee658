import { expect, test } from 'vitest';
import { challengeSeed, streakOf } from './challenge';

const day = (text) => ({ date: `2026-${text.slice(0, 5)}`, utcOffset: Number(text.slice(5)) * 60 });

test.each([
  ['nothing played', [], '03-10', 0],
  ['today is still to come', ['03-08', '03-09'], '03-10', 2],
  ['both shows on one date count once', ['03-09', '03-10', '03-10'], '03-10', 2],
  ['a missed day ends it', ['03-07', '03-08'], '03-10', 0],
  ['a gap starts it again', ['03-06', '03-07', '03-09', '03-10'], '03-10', 2],
  ['the end of a month', ['02-28', '03-01'], '03-01', 2],
  ['daylight saving begins', ['03-07-5', '03-08-4', '03-09-4'], '03-09-4', 3],
  ['daylight saving forgives no missed day', ['03-07-5', '03-09-4'], '03-09-4', 1],
  ['a flight east over the date line repeats a date', ['03-09+13', '03-10+13'], '03-09-10', 2],
  ['a flight west over the date line skips a date', ['03-07-8', '03-08-8', '03-10+11'], '03-10+11', 3],
  ['one was played on a clock months ahead', ['03-08', '03-09', '03-10', '12-01'], '03-10', 3],
  ['one was played on a clock a day ahead', ['03-08', '03-09', '03-11'], '03-10', 2],
  ['the only one is still in the future', ['12-01+8'], '03-10', 0],
  ['a date that was played early comes round', ['03-09', '03-10', '03-11'], '03-11', 3],
])('a streak, when %s', (_name, finished, today, streak) => {
  expect(streakOf(finished.map(day), day(today))).toBe(streak);
});

test('a date keeps its games', () => {
  const seeds = ['2026-12-25', '2026-12-26'].flatMap((date) => [
    challengeSeed('millionaire', date),
    challengeSeed('deal', date),
  ]);
  expect(seeds).toMatchInlineSnapshot(`
    [
      745365374,
      1012364373,
      728587755,
      962031516,
    ]
  `);
});
