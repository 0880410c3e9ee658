import { expect, test } from 'vitest';
import { contextMenuTemplate, menuTemplate } from './menu';
import { displaysBeside, minimumSize, placeWindow, sideOf } from './placement';
import { PSEUDO_LANGUAGE } from '../../messages/languages';
import { english, Words } from '../../messages/words';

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
  ['1366×768 at 150%', box(0, 0, 911, 464)],
  ['1920×1080 at 200%', box(0, 0, 960, 492)],
  ['less than the least size', box(48, 0, 683, 344)],
])('on %s, the window keeps within the work area', (_name, area) => {
  for (const saved of [undefined, box(100, 100, 1280, 760)])
    expect(placeWindow(saved, area, [area])).toEqual(area);
  expect(minimumSize(area).width).toBeLessThanOrEqual(area.width);
  expect(minimumSize(area).height).toBeLessThan(area.height - 30);
});

test('Cmd+W closes the window on a Mac', () => {
  const items = menuTemplate('darwin', english, {}).flatMap((menu) => menu.submenu ?? []);
  expect(items).toContainEqual(expect.objectContaining({ role: 'close', accelerator: 'Cmd+W' }));
});

test.each([
  ['darwin', 'Primetime', 'Primetime'],
  ['win32', 'Help', '&Game'],
  ['linux', 'Help', '&Game'],
])('on %s, About is under %s and Quit under %s', (platform, about, quit) => {
  const menusWith = (name) =>
    menuTemplate(platform, english, {})
      .filter((menu) => menu.submenu?.some((item) => [item.label, item.role].includes(name)))
      .map((menu) => menu.label);
  expect([menusWith('About Primetime'), menusWith('quit')]).toEqual([[about], [quit]]);
});

test.each(['darwin', 'win32', 'linux'])(
  'on %s, every menu item has its label from the catalogue',
  (platform) => {
    const words = new Words(PSEUDO_LANGUAGE);
    const labelsIn = (items) =>
      items.flatMap(({ type, label = 'none', submenu = [] }) =>
        type === 'separator' ? [] : [label, ...labelsIn(submenu)],
      );
    const items = [
      ...menuTemplate(platform, words, {}),
      ...contextMenuTemplate({ isEditable: true, editFlags: {} }, words),
    ];
    expect(labelsIn(items).filter((label) => /[a-z]/i.test(label))).toEqual([]);
  },
);

test('a mirror of the host’s display is no place for the projector, whatever its size', () => {
  const [own, mirror, smallMirror, other] = [LAPTOP, LAPTOP, box(0, 0, 1024, 768), MONITOR].map((bounds) => ({
    bounds,
  }));
  expect(displaysBeside(own, [own, mirror, smallMirror, other])).toEqual([other]);
  expect(displaysBeside(other, [own, other])).toEqual([own]);
});

test('a display is named by its side of the host’s', () => {
  const around = [MONITOR, box(-800, 200, 800, 600), box(300, -600, 800, 600), box(0, 1040, 800, 600)];
  expect(around.map((other) => sideOf(other, LAPTOP))).toEqual(['right', 'left', 'above', 'below']);
});
