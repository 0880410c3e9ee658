import { expect, test } from 'vitest';
import { english } from '../../../messages/words';
import { lengthOf } from './show-length';

test.each([
  [{}, 15, ''],
  [{ length: 40 }, 40, ''],
  [{ ownRungs: 5 }, 5, ''],
  [{ ownRungs: 5, length: 20 }, 20, '5 prizes are spread over the 20 questions'],
  [{ ownRungs: 10, inPack: 4 }, 4, 'only its top 4'],
  [{ inPack: 20 }, 20, 'all 20 questions'],
  [{ inPack: 20, length: 30 }, 20, 'all 20 questions'],
  [
    { inPack: 20, length: 8, hasClass: true },
    8,
    '8 of this pack’s 20 questions. Questions new to this class come first',
  ],
  [{ inPack: 120 }, 50, 'has 120 questions, and a show asks at most 50'],
  [{ inPack: 120, length: 8, picked: 12 }, 12, 'the 12 questions that you picked'],
  [{ way: 'hot-seat', length: 8, inPack: 20 }, 15, '15 of this pack’s 20'],
  [{ way: 'hot-seat', inPack: 40, picked: 20 }, 15, '15 of the 20 questions that you picked'],
])('%j asks %i', (choices, expected, says) => {
  const { count, notes } = lengthOf({ way: 'everyone', length: null, hasClass: false, ...choices });
  expect(count).toBe(expected);
  expect(notes.map((note) => english.say(note)).join(' ')).toEqual(says && expect.stringContaining(says));
});
