import { expect, test } from 'vitest';
import { gridShape, indexAfter, indexOfName, nameInCell } from './name-grid';

test('any class of up to 100 fits its box, in cells that are high enough to tap', () => {
  for (let count = 1; count <= 100; count++) {
    const { columns, width, height } = gridShape(count, 44, 26, 2.5);
    expect(columns * width).toBeLessThanOrEqual(44.001);
    expect(Math.ceil(count / columns) * height).toBeLessThanOrEqual(26.001);
    expect(height).toBeGreaterThanOrEqual(2.5);
  }
});

test('a name that cannot fit keeps its end', () => {
  const cell = { columns: 10, width: 4.6, height: 2.5 };
  expect(nameInCell('Christopher 12', cell).text).toBe('Christopher 12');
  expect(nameInCell('Maximiliano Fernández de Córdoba 12', cell).text).toMatch(/^Maximiliano.*… 12$/);
});

test('typing finds a first name before a surname, whatever the case or accents', () => {
  const names = ['Ada Emery', 'Émile', 'Jemma', '陳大文'];
  expect(['EM', 'emer', 'mma', '大文', 'z'].map((typed) => indexOfName(names, typed))).toEqual([
    1, 0, 2, 3, -1,
  ]);
});

test('the arrows stop at the edges', () => {
  const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'a'];
  expect(keys.map((key) => indexAfter(key, 2, 7, 3))).toEqual([1, 3, 2, 5, undefined]);
});
