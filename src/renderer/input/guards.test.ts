import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { BoardClicks } from './board-clicks';
import { EarlyDigit } from './early-digit';
import { guardInput, shortcutOf } from './guards';

beforeAll(guardInput);
beforeEach(() => {
  document.body.innerHTML = `
    <header><button id="bar"></button></header>
    <main>
      <p id="scenery"></p><button id="button"></button><button id="move" data-move="7"></button>
      <span data-repeats><button id="pager"></button></span>
      <input id="text" type="text"><input id="number" type="number"><input id="radio" type="radio">
      <textarea id="textarea"></textarea><select id="select"></select>
    </main>`;
});

/** Dispatches an event. Returns whether it reached the element with its default action not prevented. */
function getsThrough(id, event) {
  let hasArrived = false;
  const element = document.getElementById(id);
  element.addEventListener(event.type, () => (hasArrived = true), { once: true });
  return element.dispatchEvent(event) && hasArrived;
}
const USER = { bubbles: true, cancelable: true };

test.each([
  ['button', { key: 'M' }, 'm'],
  ['button', { key: 'ArrowUp' }, 'arrowup'],
  ['button', { key: 'a', ctrlKey: true }, null],
  ['button', { key: 'a', metaKey: true }, null],
  ['radio', { key: 'n' }, 'n'],
  ['radio', { key: 'ArrowLeft' }, null],
  ...['text', 'number', 'textarea', 'select'].flatMap((id) =>
    ['m', 'ArrowDown', 'Enter'].map((key) => [id, { key }, null]),
  ),
])('in the %s, %j is the shortcut %s', (id, init, shortcut) => {
  const event = new KeyboardEvent('keydown', { ...USER, ...init });
  let found;
  document.addEventListener('keydown', () => (found = shortcutOf(event)), { once: true });
  document.getElementById(id).dispatchEvent(event);
  expect(found).toBe(shortcut);
});

test.each([
  ['button', 'Enter', false],
  ['button', 'a', false],
  ['button', 'ArrowRight', true],
  ['text', 'Backspace', true],
  ['text', 'Enter', false],
  ['textarea', 'Backspace', true],
  ['textarea', 'Enter', true],
  ['textarea', 'Escape', false],
  ['select', 's', true],
])('in the %s, a held %s repeats: %s', (id, key, repeats) => {
  expect(getsThrough(id, new KeyboardEvent('keydown', { ...USER, key, repeat: true }))).toBe(repeats);
});

test.each([
  ['button', 1, true],
  ['button', 2, false],
  ['button', 3, false],
  ['scenery', 2, false],
  ['scenery', 3, true],
  ['pager', 2, true],
  ['textarea', 2, true],
  ['select', 2, true],
])('on the %s, click number %i counts: %s', (id, detail, counts) => {
  expect(getsThrough(id, new MouseEvent('click', { ...USER, detail }))).toBe(counts);
});

test.each([
  ['scenery', false],
  ['bar', false],
  ['button', true],
  ['text', true],
  ['textarea', true],
  ['select', true],
])('the %s takes the focus from the mouse: %s', (id, takes) => {
  expect(getsThrough(id, new MouseEvent('mousedown', USER))).toBe(takes);
});

describe('a click on a board', () => {
  const click = (id, timeStamp, more = {}) => ({
    target: document.getElementById(id),
    detail: 1,
    clientX: 50,
    clientY: 50,
    timeStamp,
    ...more,
  });
  let clicks;
  beforeEach(() => {
    clicks = new BoardClicks();
    expect(clicks.meaningOf(click('move', 0), true)).toBe('skip');
  });

  test.each([
    ['in the same place, soon after', 1000, {}, 'stray'],
    ['in the same place, later', 1300, {}, 'meant'],
    ['elsewhere', 1000, { clientX: 90 }, 'meant'],
    ['by the keyboard', 1000, { detail: 0 }, 'meant'],
  ])('%s', (_name, time, more, meaning) => {
    expect(clicks.meaningOf(click('move', time, more), false)).toBe(meaning);
  });

  test('is stray just after a long pause has ended, unless a key came between', () => {
    clicks.pauseEnded(5000);
    expect(clicks.meaningOf(click('move', 5400), false)).toBe('stray');
    clicks.forget();
    expect(clicks.meaningOf(click('move', 5450), false)).toBe('meant');
  });

  test('on the top bar skips nothing', () => {
    expect(clicks.meaningOf(click('bar', 100), true)).toBe('meant');
  });
});

test('an early digit is given once, and only while it is fresh', () => {
  const early = new EarlyDigit();
  early.keep('1', 0);
  expect([early.take(900), early.take(901)]).toEqual(['1', null]);
  early.keep('2', 2000);
  expect(early.take(3100)).toBeNull();
});
