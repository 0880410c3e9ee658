// The landscape behind each stretch of the path, 680 wide and 300 high. It is dark, so that names can be read on it.
// A squarer window cuts off both sides, so each landscape has things in its middle too.

import { box, disc, filled, grid, line, type Shape } from '../../../art/shapes';
import type { StretchId } from '../../../pickers/stretches';

interface Landscape {
  /** The colours at the top and the bottom of the sky. */
  sky: [string, string];
  shapes: Shape[];
}

const MIST = 'rgb(255 255 255 / 9%)';

/** Scatters points evenly, and the same way each time. */
const scattered = (
  count: number,
  height: number,
  at: (x: number, y: number, index: number) => Shape,
): Shape[] =>
  grid(count, 1, (index) =>
    at((index * 257 + 31) % 680, ((index * index * 37 + index * 61) % height) + 6, index),
  );

const starsAbove = (count: number, height: number): Shape[] =>
  scattered(count, height, (x, y, index) =>
    disc(x, y, index % 4 === 0 ? 1.1 : 0.6, 'rgb(255 255 255 / 45%)'),
  );

const cloud = (x: number, y: number): Shape =>
  filled(`M${x} ${y}a9 9 0 0 1 3-17 14 14 0 0 1 26-4 11 11 0 0 1 14 9 6 6 0 0 1 0 12z`, MIST);

const tree = (x: number, y: number): Shape[] => [
  box(x - 2, y - 14, 4, 16, '#5a3d2b', 1),
  disc(x - 7, y - 19, 9, '#1c8a55'),
  disc(x + 7, y - 19, 9, '#1c8a55'),
  disc(x, y - 28, 11, '#25a065'),
  disc(x + 5, y - 22, 1.8, '#ff8a7d'),
  disc(x - 4, y - 29, 1.8, '#ff8a7d'),
];

const flower = (x: number, y: number, colour: string): Shape[] => [
  line(`M${x} ${y}v7`, '#25a065', 1.2),
  ...grid(2, 2, (column, row) => disc(x - 2 + 4 * column, y - 2 + 4 * row, 2.3, colour)),
  disc(x, y, 1.5),
];

const fish = (x: number, y: number, colour: string): Shape[] => [
  filled(`M${x} ${y}q9-10 20-1l7-5v12l-7-5q-11 9-20-1`, colour),
  disc(x + 5, y - 1, 1, '#08284a'),
];

const weed = (x: number, colour: string): Shape =>
  line(`M${x} 302q-7-10 0-19t0-19M${x + 9} 302q6-8 0-14t1-13`, colour, 4);

const pine = (x: number, y: number): Shape => filled(`M${x} ${y - 34}l9 15h-4l9 19h-28l9-19h-4z`, '#170f3c');

const tower = (index: number): Shape[] => {
  const [x, height] = [index * 43 - 6, 26 + ((index * 29) % 37)];
  const lit = (column: number, row: number): string =>
    `rgb(255 169 90 / ${(index + column + 2 * row) % 3 ? 14 : 60}%)`;
  return [
    box(x, 300 - height, 39, height + 4, '#25113b'),
    ...grid(3, 4, (column, row) =>
      box(x + 6 + 11 * column, 307 - height + 12 * row, 5, 6, lit(column, row), 1),
    ),
  ];
};

export const LANDSCAPES: Record<StretchId, Landscape> = {
  starter: {
    sky: ['#153a7a', '#1b7391'],
    shapes: [
      ...[
        cloud(150, 56),
        cloud(320, 50),
        cloud(500, 60),
        disc(412, 18, 34, MIST),
        disc(412, 18, 19, '#ffe9b8'),
      ],
      filled('M0 105q90-45 200-12t230-6 250 14v200H0z', '#13644f'),
      filled('M0 185q130-50 290-14t390-22v152H0z', '#0f5644'),
      filled('M0 268q170-34 340-6t340-14v53H0z', '#0b4638'),
      ...[
        tree(14, 160),
        tree(666, 294),
        tree(16, 292),
        tree(78, 296),
        tree(196, 290),
        tree(478, 288),
        tree(598, 296),
      ].flat(),
      ...[
        flower(42, 290, '#ff92cd'),
        flower(57, 293, '#b89aff'),
        flower(140, 286, '#ffa95a'),
        flower(228, 290, '#b89aff'),
        flower(300, 284, '#ff92cd'),
        flower(316, 290, '#6dbcff'),
        flower(446, 291, '#ff92cd'),
        flower(530, 286, '#b89aff'),
        flower(624, 293, '#ffa95a'),
        flower(640, 290, '#ff92cd'),
      ].flat(),
    ],
  },
  junior: {
    sky: ['#0d6584', '#0a2559'],
    shapes: [
      filled('M0 0h680v9q-28 12-56 0t-57 0-57 0-57 0-57 0-57 0-57 0-57 0-57 0-57 0-57 0-54 0z', MIST),
      filled('M110 0h60l-50 300H10zM330 0h40l10 300h-90zM520 0h50l100 300H560z', 'rgb(255 255 255 / 4%)'),
      ...scattered(22, 270, (x, y, index) => disc(x, y, 1.5 + (index % 3), MIST)),
      filled('M0 280q110-18 230 0t230-2 220-6v29H0z', '#123a6b'),
      ...[
        weed(14, '#1c9a86'),
        weed(40, '#b8579a'),
        weed(200, '#1c9a86'),
        weed(466, '#b8579a'),
        weed(630, '#b8579a'),
        weed(656, '#1c9a86'),
      ],
      ...[
        fish(4, 165, '#ffa95a'),
        fish(14, 184, '#ff8a7d'),
        fish(190, 16, '#ff92cd'),
        fish(330, 280, '#ffa95a'),
        fish(450, 20, '#ff8a7d'),
        fish(648, 240, '#ff92cd'),
        fish(640, 48, '#ffa95a'),
      ].flat(),
    ],
  },
  tables: {
    sky: ['#26175e', '#8f3a4a'],
    shapes: [
      ...starsAbove(36, 140),
      ...[disc(570, 30, 24, MIST), disc(570, 30, 14, '#ffe9d0'), cloud(150, 50), cloud(430, 52)],
      ...Array.from({ length: 16 }, (_, index) => tower(index)).flat(),
    ],
  },
  standard: {
    sky: ['#1f1660', '#a8407f'],
    shapes: [
      ...starsAbove(40, 130),
      filled('M0 190l80-80 60 52 80-92 95 105 75-70 70 55 85-95 135 125v111H0z', '#2f1763'),
      filled(
        'M220 70l26 29-16-5-10 10-10-11-15 6zM545 65l30 28-18-4-11 9-10-10-15 4zM80 110l21 18-13-2-8 7-7-8-12 4z',
        'rgb(255 255 255 / 16%)',
      ),
      filled('M0 250l110-62 110 58 120-52 110 56 120-60 110 56v55H0z', '#21124a'),
      ...[
        pine(14, 302),
        pine(36, 308),
        pine(84, 312),
        pine(548, 302),
        pine(572, 294),
        pine(598, 306),
        pine(640, 308),
        pine(664, 300),
      ],
    ],
  },
  expert: {
    sky: ['#0b0930', '#2b1a72'],
    shapes: [
      ...[
        disc(190, 150, 130, 'rgb(184 154 255 / 5%)'),
        disc(500, 110, 90, 'rgb(109 188 255 / 5%)'),
        ...starsAbove(80, 290),
      ],
      ...[disc(650, 50, 16, '#d9738f'), line('M635 47q-18 14 16 9t14-12', '#ffd0b0', 2.2)],
      ...[
        disc(340, 700, 420, '#35278a'),
        disc(28, 268, 15, '#5d6bc4'),
        disc(23, 263, 3.5, '#4652a6'),
        disc(33, 273, 2.5, '#4652a6'),
      ],
      ...[line('M262 30l34 12', 'rgb(255 255 255 / 25%)', 1.5), disc(297, 42.5, 2)],
    ],
  },
};
