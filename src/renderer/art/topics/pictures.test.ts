import { expect, test } from 'vitest';
import { TOPICS } from '../../../engine/questions/topics/table';
import { pictureOf } from './pictures';

test('every topic has a picture, and no two have the same one', () => {
  expect(TOPICS.filter((topic) => !pictureOf(topic)?.shapes.length).map(({ id }) => id)).toEqual([]);
  expect(new Set(TOPICS.map((topic) => JSON.stringify(pictureOf(topic)))).size).toBe(TOPICS.length);
});
