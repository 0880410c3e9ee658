import { expect, test } from 'vitest';
import { english } from '../../messages/words';
import { drawingOf } from '../table';

const pointsOf = ({ d }) => [...d.matchAll(/[ML](\S+) ([^MLz]+)/g)].map(([, x, y]) => [+x, +y]);
const outlines = (diagram) =>
  drawingOf(diagram, english)
    .shapes.filter(({ thickness }) => thickness === 3)
    .map(pointsOf);
const labelsOf = (diagram) => drawingOf(diagram, english).shapes.flatMap(({ text }) => text ?? []);
const directionOf = ([[x0, y0], [x1, y1]]) => (Math.atan2(y0 - y1, x1 - x0) * 180) / Math.PI;
const turnsBetween = (lines) =>
  lines.map(
    (line, index) =>
      Math.round(directionOf(lines[(index + 1) % lines.length]) - directionOf(line) + 360) % 360,
  );

test.each([
  ['right', [35], [35, 55, 270]],
  ['line', [50, 100], [50, 100, 30, 180]],
  ['point', [65, 70], [65, 70, 225]],
])('the arms of the figure “%s” are at its angles', (figure, known, turns) => {
  expect(turnsBetween(outlines({ kind: 'angles', figure, known }))).toEqual(turns);
});

test('a triangle has its angles, and shows the last one only when it is solved', () => {
  const diagram = { kind: 'angles', figure: 'triangle', known: [110, 30] };
  expect(turnsBetween(outlines(diagram)).map((turn) => 180 - turn)).toEqual([40, 110, 30]);
  expect([labelsOf(diagram), labelsOf({ ...diagram, isSolved: true })]).toEqual([
    ['30°', '?', '110°'],
    ['30°', '40°', '110°'],
  ]);
});

test.each([
  [{ kind: 'rectangle', length: 12, width: 2 }, 12, 24],
  [{ kind: 'rectangle', length: 9, width: 6, cut: { across: 4, down: 3 } }, 9, 42],
  [{ kind: 'triangle', base: 8, height: 10, apex: 3 }, 8, 40],
])('%j is drawn to one scale', (diagram, across, area) => {
  const [corners] = outlines(diagram);
  const xs = corners.map(([x]) => x);
  const scale = (Math.max(...xs) - Math.min(...xs)) / across;
  const doubled = corners.reduce(
    (sum, [x, y], index) => sum + x * corners.at(index - 1)[1] - y * corners.at(index - 1)[0],
    0,
  );
  expect(Math.abs(doubled) / 2 / scale ** 2).toBeCloseTo(area);
});
