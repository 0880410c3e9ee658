import { expect, test } from 'vitest';
import { BADGES } from '../../engine/records/badges';
import { badgeFile } from './badge-art';

test('every badge has its drawing', () => {
  expect(BADGES.filter((badge) => !badgeFile(badge))).toEqual([]);
});
