import { expect, test } from 'vitest';
import { menuTemplate } from './menu';
import { placeWindow } from './placement';

const box = (x, y, width, height) => ({ x, y, width, height });
const LAPTOP = box(0, 0, 1920, 1040);
const MONITOR = box(1920, 0, 2560, 1400);

test.each([
  ['opens centred the first time', undefined, [LAPTOP], box(320, 140, 1280, 760)],
  ['returns to its display', box(2000, 100, 1000, 700), [LAPTOP, MONITOR], box(2000, 100, 1000, 700)],
  ['comes back when its display is gone', box(2000, 100, 1000, 700), [LAPTOP], box(460, 170, 1000, 700)],
  ['shrinks to fit', box(2000, 0, 2400, 1300), [LAPTOP], LAPTOP],
  ['is pulled in from an edge', box(1900, -50, 1000, 700), [LAPTOP], box(920, 0, 1000, 700)],
])('the window %s', (_name, saved, displays, expected) => {
  expect(placeWindow(saved, LAPTOP, displays)).toEqual(expected);
});

test.each([
  ['darwin', 'Primetime', 'Primetime'],
  ['win32', 'help', '&Game'],
  ['linux', 'help', '&Game'],
])('on %s, About is under %s and Quit under %s', (platform, about, quit) => {
  const menusWith = (name) =>
    menuTemplate(platform, () => {})
      .filter((menu) => menu.submenu?.some((item) => (item.label ?? item.role) === name))
      .map((menu) => menu.label ?? menu.role);
  expect([menusWith('About Primetime'), menusWith('quit')]).toEqual([[about], [quit]]);
});
