import { expect, test } from 'vitest';
import { deal } from '../deal/show';
import { millionaire } from '../millionaire/show';
import { LEVELS } from '../questions/syllabus';
import { tableOf } from '../records/setup';
import { firstSetupOf } from './setups';

const setupOf = (show, isShort, level = 'junior') => firstSetupOf({ show, isShort, order: 'lot' }, level);

test.each(LEVELS)('a short game at %s climbs through the full game’s rungs, to the million', (level) => {
  const [short, full] = [true, false].map((isShort) =>
    millionaire.start(setupOf('millionaire', isShort, level).options, 5),
  );
  expect(short.questions).toEqual([2, 4, 6, 9, 11, 13, 15].map((rung) => full.questions[rung - 1]));
  expect(short.format.ladder.map(({ prize }) => prize / 100_000)).toEqual([2, 4, 10, 40, 80, 250, 1000]);
  const nets = short.format.ladder.flatMap(({ isSafetyNet }, index) => (isSafetyNet ? index + 1 : []));
  expect(nets).toEqual(level === 'starter' ? [] : [2, 5]);
});

test('a short game of Deal has ten cases, and no top ten', () => {
  expect(deal.view(deal.start(setupOf('deal', true).options, 5)).onStage).toHaveLength(10);
  expect([tableOf(setupOf('deal', true)), tableOf(setupOf('deal', false))]).toEqual([null, 'deal/tv']);
});
