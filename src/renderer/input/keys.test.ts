import { expect, test } from 'vitest';
import { keyNameOf } from './keys';

test.each([
  ['US, with Caps Lock', 'A', 'KeyA', 'a'],
  ['French, whose A is elsewhere', 'a', 'KeyQ', 'a'],
  ['Dvorak', 'e', 'KeyD', 'e'],
  ['Russian', 'ф', 'KeyA', 'a'],
  ['Russian, whose С only looks Latin', 'с', 'KeyC', 'c'],
  ['Greek', 'β', 'KeyB', 'b'],
  ['Hebrew', 'ג', 'KeyD', 'd'],
  ['Arabic, two letters on a key', 'لا', 'KeyB', 'b'],
  ['Persian number pad', '۷', 'Numpad7', '7'],
  ['Thai, a vowel mark', 'ิ', 'KeyB', 'b'],
  ['French top row', '&', 'Digit1', '1'],
  ['French top row', 'é', 'Digit2', '2'],
  ['Czech top row', 'š', 'Digit3', '3'],
  ['a dead key', 'Dead', 'KeyE', 'e'],
  ['a Chinese input method', 'Process', 'KeyN', 'n'],
  ['number pad, with Num Lock off', 'ArrowUp', 'Numpad8', 'arrowup'],
  ['number pad', 'Enter', 'NumpadEnter', 'enter'],
  ['US, unshifted', '/', 'Slash', '/'],
])('%s: %s on %s is %s', (_layout, key, code, meaning) => {
  expect(keyNameOf({ key, code, shiftKey: false })).toBe(meaning);
});

test.each([
  ['Russian', '?', 'Digit7'],
  ['French', '?', 'KeyM'],
  ['Arabic', '؟', 'Slash'],
])('%s has a question mark', (_layout, key, code) => {
  expect(keyNameOf({ key, code, shiftKey: true })).toBe('?');
});
