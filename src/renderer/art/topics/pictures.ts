// A picture for each topic, drawn on a disc that is 64 wide. Topics of one family share a colour: adding is green,
// number is blue, multiplying is orange, dividing is pink, fractions are violet, measures are teal and stories coral.

import type { Topic } from '../../../engine/questions/topics/topic';
import { BLUE, LEAF, on, RED, type DiscPicture } from '../disc-picture';
import { box, disc, figures, filled, grid, INK, line, slice, WHITE, type Shape } from '../shapes';

const pie = (x: number, y: number, radius: number, share: number, colour = RED): Shape[] => [
  disc(x, y, radius),
  slice(x, y, radius - 1.5, share, colour),
];

const apple = (x: number, y: number): Shape[] => [
  line(`M${x} ${y - 6}q0-4 4-5`, LEAF),
  disc(x - 2.5, y, 7, RED),
  disc(x + 2.5, y, 7, RED),
  disc(x - 4, y - 2.5, 1.6),
];

const plusAndMinus = (limit: string, size: number): DiscPicture =>
  on(
    'green',
    [disc(22, 21, 9), line('M18 21h8M22 17v8', BLUE, 3), disc(42, 21, 9), line('M38 21h8', RED, 3)],
    figures(limit, 32, 43, size),
  );

const story = (...onRightPage: Shape[]): DiscPicture =>
  on(
    'coral',
    box(9, 20, 46, 29, INK, 3),
    filled('M11 17q12-3 20 2v28q-8-4-20-2zM53 17q-12-3-20 2v28q8-4 20-2z'),
    line('M15 24l12 1M15 31l12 1M15 38l8 .5', INK, 2),
    onRightPage,
  );

const PICTURES: Record<string, DiscPicture> = {
  counting: on('blue', apple(32, 21), apple(21, 41), apple(43, 41)),
  'within-10': plusAndMinus('10', 24),
  'within-20': plusAndMinus('20', 24),
  'within-100': plusAndMinus('100', 21),
  'within-1000': plusAndMinus('1000', 17),
  'large-numbers': on(
    'green',
    [box(13, 13, 38, 38, WHITE, 5), line('M19 22h26M19 32h26M19 42h26', INK, 1.5)],
    grid(3, 1, (column) => disc(21 + 7 * column, 22, 3.5, RED)),
    grid(2, 1, (column) => disc(36 + 7 * column, 32, 3.5, BLUE)),
    grid(3, 1, (column) => disc(21 + 7 * column, 42, 3.5, LEAF)),
  ),
  'number-bonds': on(
    'orange',
    [line('M20 42l12-22 12 22'), disc(32, 19, 11), disc(19, 42, 9.5, BLUE), disc(45, 42, 9.5, RED)],
    [figures('5', 32, 19, 16), figures('3', 19, 42, 14, WHITE), figures('2', 45, 42, 14, WHITE)],
  ),
  'doubles-halves': on(
    'pink',
    [
      line('M28 14l-3-5M36 14l3-5', INK, 2),
      disc(32, 20, 8.5, INK),
      disc(32, 36, 17.5, RED),
      line('M32 19v34'),
    ],
    [disc(28.5, 15.5, 1.6), disc(35.5, 15.5, 1.6)],
    grid(2, 1, (side) => disc(25 + 14 * side, 28, 3)),
    grid(2, 1, (side) => disc(21 + 22 * side, 37, 3)),
    grid(2, 1, (side) => disc(26 + 12 * side, 45, 3)),
  ),
  'tens-ones': on(
    'violet',
    grid(2, 10, (column, row) => box(17 + 10 * column, 12 + 4 * row, 8, 3.4, WHITE, 0.7)),
    grid(1, 3, (_, row) => box(39, 35 + 5.8 * row, 8, 4.8, INK, 1)),
  ),
  money: on(
    'teal',
    [box(10, 16, 38, 22, LEAF, 3), disc(29, 27, 6), disc(16, 27, 1.8), disc(42, 40, 13)],
    [disc(42, 40, 10.5, 'var(--gold)'), figures('5', 42, 40, 15)],
  ),
  time: on(
    'teal',
    [disc(32, 32, 22, INK), disc(32, 32, 19), line('M32 16v2M32 46v2M16 32h2M46 32h2', INK, 2)],
    [line('M32 32l-7-5', INK, 3.5), line('M32 32l10-9', RED), disc(32, 32, 2.6, INK)],
  ),
  measures: on(
    'teal',
    [line('M44 22q9 0 8 9t-8 9', WHITE, 4), filled('M13 14h32v33q0 4-4 4H23q-4 0-4-4V22z')],
    [box(21.5, 32, 21, 16.5, BLUE), line('M35 21h7M38 27h4', INK, 2), line('M35 37h5M38 43h2', WHITE, 2)],
  ),
  'area-perimeter': on(
    'teal',
    box(11, 16, 42, 32, RED, 3),
    grid(4, 3, (column, row) => box(14 + 9.3 * column, 19 + 9 * row, 8.1, 8, WHITE, 1)),
  ),
  angles: on(
    'teal',
    filled('M14 44h25a25 25 0 0 0-9-19z'),
    line('M39 14 14 44h38', INK, 3.5),
    line('M39 41a25 25 0 0 0-7-14', RED, 3),
  ),
  'word-problems-5': story(figures('?', 43, 31, 22, RED)),
  'word-problems-7': story(figures('?', 43, 31, 22, BLUE)),
  'word-problems-9': story(figures('?', 43, 31, 22, LEAF)),
  'word-problems-11': story(figures('?', 43, 31, 22)),
  'fractions-of-amounts': on(
    'violet',
    box(11, 16, 15, 32, INK, 7.5),
    grid(3, 2, (column, row) =>
      disc(18.5 + 14 * column, 24.5 + 15 * row, 5.3, column ? WHITE : 'var(--paint-orange)'),
    ),
  ),
  'equivalent-fractions': on(
    'violet',
    grid(2, 1, (column) => box(12 + 20.5 * column, 17, 19, 13, column ? WHITE : BLUE)),
    grid(4, 1, (column) => box(12 + 10.25 * column, 34, 8.75, 13, column > 1 ? WHITE : BLUE)),
  ),
  'adding-fractions': on(
    'violet',
    pie(21, 23, 12, 1 / 4),
    pie(43, 41, 12, 1 / 2, BLUE),
    line('M40 19h10M45 14v10M14 44h10', INK, 3),
  ),
  'multiplying-fractions': on(
    'violet',
    pie(21, 23, 12, 2 / 3),
    pie(43, 41, 12, 1 / 4, BLUE),
    line('M41 15l8 8M49 15l-8 8', INK, 3),
    figures('÷', 19, 44, 20),
  ),
  'mixed-numbers': on('violet', figures('1', 17, 32, 32), pie(39, 32, 15, 3 / 4)),
  decimals: on(
    'blue',
    box(10, 21, 44, 22, WHITE, 4),
    grid(5, 2, (column, row) =>
      box(13 + 7.8 * column, 24 + 8.4 * row, 6.8, 7.4, column < 3 && !row ? RED : '#c9d3f5', 1),
    ),
  ),
  percentages: on(
    'violet',
    line('M44 17 20 47', INK, 5),
    disc(21, 23, 8),
    disc(43, 41, 8),
    disc(21, 23, 3.5, RED),
    disc(43, 41, 3.5, RED),
  ),
  conversions: on(
    'violet',
    pie(21, 24, 11, 1 / 2),
    disc(43, 40, 11),
    figures('%', 43, 40, 15),
    line('M37 16q9 0 10 8l3-4M27 48q-9 0-10-8l-3 4'),
  ),
  ratio: on(
    'violet',
    grid(1, 2, (_, row) => disc(19, 25.5 + 13 * row, 5.5, RED)),
    figures(':', 32, 30, 24),
    grid(1, 3, (_, row) => disc(45, 19 + 13 * row, 5.5)),
  ),
  'long-multiplication': on(
    'orange',
    box(14, 12, 36, 40, WHITE, 5),
    figures('36', 36, 22, 16),
    figures('×', 21, 36, 16, RED),
    figures('24', 36, 36, 16),
    line('M19 45h26', INK, 2),
  ),
  'powers-of-ten': on(
    'orange',
    disc(14, 38, 3, INK),
    box(20, 20, 6, 24, BLUE, 1),
    grid(4, 4, (column, row) => box(29 + 6.2 * column, 20 + 6.2 * row, 5.4, 5.4, WHITE, 0.8)),
  ),
  'factors-primes': on(
    'orange',
    [
      line('M20 42l12-22 12 22'),
      box(20, 10, 24, 19, WHITE, 5),
      box(11, 34, 17, 16, LEAF, 5),
      box(36, 34, 17, 16, LEAF, 5),
    ],
    [figures('15', 32, 19.5, 15), figures('3', 19.5, 42, 13, WHITE), figures('5', 44.5, 42, 13, WHITE)],
  ),
  'powers-roots': on(
    'orange',
    line('M11 34l5-2 6 14 7-28h22', INK, 3.5),
    grid(3, 3, (column, row) => box(31 + 7 * column, 24 + 7 * row, 6, 6, WHITE, 1)),
  ),
  division: on('pink', line('M15 32h34', INK, 6), disc(32, 18, 6), disc(32, 46, 6)),
  remainders: on(
    'pink',
    grid(2, 1, (column) => box(13 + 14 * column, 15, 12, 34, WHITE, 6)),
    grid(2, 3, (column, row) => disc(19 + 14 * column, 22 + 10 * row, 3.8, BLUE)),
    disc(47, 41, 4.6, RED),
  ),
  rounding: on(
    'blue',
    filled('M9 45c12 0 11-22 23-22s11 22 23 22z'),
    disc(44, 23, 5.5, RED),
    line('M51 28l3 7 2-4M9 45h46'),
  ),
  'negative-numbers': on(
    'blue',
    [box(21, 10, 12, 34, WHITE, 6), disc(27, 44, 10), disc(27, 44, 6.5, BLUE), line('M27 42V33', BLUE, 5)],
    [figures('0', 43, 21, 14), line('M39 36h10', RED, 3.5)],
  ),
  'order-of-operations': on(
    'green',
    line('M20 16q-11 16 0 32M44 16q11 16 0 32', INK, 4),
    disc(32, 22, 8),
    disc(32, 42, 8),
    line('M28 22h8M32 18v8', BLUE),
    line('M29 39l6 6M35 39l-6 6', RED),
  ),
  equations: on(
    'pink',
    [
      line('M11 37h42', INK, 3.5),
      filled('M32 37l9 14H23z', INK),
      box(12, 18, 17, 17, WHITE, 3),
      figures('?', 20.5, 26.5, 15, RED),
    ],
    [disc(39, 30.5, 4.5, BLUE), disc(48, 30.5, 4.5, BLUE), disc(43.5, 22.5, 4.5, BLUE)],
  ),
  averages: on(
    'blue',
    box(15, 34, 10, 14),
    box(27, 13, 10, 35),
    box(39, 24, 10, 24),
    line('M10 27h6M22 27h7M35 27h7M48 27h6', RED, 3),
  ),
  sequences: on(
    'blue',
    box(13, 38, 11, 10),
    box(26, 28, 11, 20),
    box(39, 16, 11, 32, INK),
    figures('?', 44.5, 32, 14, WHITE),
    line('M14 30q4-12 17-13l-4-3', RED),
  ),
};

/** A times table's picture is its number. */
export function pictureOf({ id, table }: Pick<Topic, 'id' | 'table'>): DiscPicture | undefined {
  if (!table) return PICTURES[id];
  const [paint, sign] = table.kind === 'times' ? (['orange', '×'] as const) : (['pink', '÷'] as const);
  return on(paint, disc(32, 32, 24), figures(`${sign}${table.number}`, 32, 32, table.number > 9 ? 23 : 28));
}
