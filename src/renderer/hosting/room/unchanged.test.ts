import { expect, test } from 'vitest';
import { keepUnchanged } from './unchanged';

test('only the parts that changed are new objects', () => {
  const before = { scene: { opened: [{ number: 3 }] }, seats: [{ response: null }, { response: null }] };
  const next = { ...structuredClone(before), seats: [{ response: null }, { response: 'given' }] };
  const kept = keepUnchanged(before, next);
  expect(kept).toStrictEqual(next);
  expect(kept.scene).toBe(before.scene);
  expect(kept.seats[0]).toBe(before.seats[0]);
  expect(keepUnchanged(before, structuredClone(before))).toBe(before);
});

test.each([
  [[1, 2], [1]],
  [{ a: 1 }, { b: undefined }],
  [[], {}],
  [{ a: {} }, { a: null }],
  [null, { a: 1 }],
])('%j gives way to %j', (before, next) => {
  expect(keepUnchanged(before, next)).toStrictEqual(next);
});
