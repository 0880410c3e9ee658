// The pictures of the ways to play: what to play, the levels, and the Bankers. Home has the few that it needs in
// `home-pictures.ts`, so that these stay out of the first bundle.

import type { Level } from '../../engine/questions/syllabus';
import { BLUE, LEAF, on, RED, type DiscPicture } from './disc-picture';
import { box, disc, figures, filled, INK, line, slice, WHITE, type Shape } from './shapes';

/** The levels are a plant that grows: a seedling, a flower, a tree, and then a mountain to climb. */
export const LEVEL_PICTURES: Record<Level, DiscPicture> = {
  starter: on(
    'green',
    line('M32 46V30', INK, 3),
    filled('M31 34C19 35 14 28 14 20c11-1 17 4 17 14M33 30c-1-11 6-16 17-15 0 10-6 16-17 15'),
    filled('M17 51q15-15 30 0-15 6-30 0', INK),
  ),
  junior: on(
    'teal',
    line('M32 54V34', INK, 3),
    filled('M32 51q2-10 13-9-2 10-13 9M32 51q-2-10-13-9 2 10 13 9', LEAF),
    [disc(32, 15, 6.5), disc(41, 21.5, 6.5), disc(37.5, 32, 6.5), disc(26.5, 32, 6.5), disc(23, 21.5, 6.5)],
    disc(32, 24.5, 5.5, RED),
  ),
  standard: on(
    'pink',
    box(29, 36, 6, 18, INK),
    [disc(32, 21, 12, LEAF), disc(21, 31, 10, LEAF), disc(43, 31, 10, LEAF), disc(32, 33, 9, LEAF)],
    [disc(30, 18, 2.8), disc(20, 31, 2.8), disc(34, 33, 2.8), disc(44, 28, 2.8)],
    line('M22 54h20', INK, 3),
  ),
  expert: on(
    'violet',
    filled('M34 48l10-19 12 19z', BLUE),
    filled('M9 48l20-28 20 28z', INK),
    filled('M29 20l8 11-5-1-3 4-3-4-5 1z'),
    line('M29 20V8', INK, 2),
    filled('M30 7l12 4-12 4z', RED),
  ),
};

const banker = (...inFront: Shape[]): Shape[] => [
  disc(29, 22, 9, INK),
  filled('M11 51q0-18 18-18t18 18q-18 12-36 0', INK),
  filled('M24 34h10l-5 14z'),
  filled('M27.5 35h3l1 8-2.5 4-2.5-4z', RED),
  ...inFront,
];

export const GAME_PICTURES = {
  topics: on(
    'orange',
    line('M18 46c22 6 30-6 14-13S30 14 46 18', INK, 3),
    [disc(18, 45, 7), disc(32, 32, 7), disc(46, 19, 7)],
    line('M14.5 45l2.5 3 4.5-6', LEAF),
    slice(32, 32, 5.5, 0.7, RED),
    figures('×', 46, 19, 14, BLUE),
  ),
  classic: on(
    'teal',
    box(12, 14, 40, 31, WHITE, 5),
    box(16, 18, 32, 23, INK, 3),
    line('M21 25l5 4.5-5 4.5M30 35h9', 'var(--right)'),
    filled('M27 45h10l1 4h5v3H21v-3h5z'),
  ),
  children: on(
    'green',
    line('M26 38q2 9 7 16M42 35q-5 9-9 19', INK, 1.8),
    [disc(42, 25, 10), disc(25, 25, 12.5, RED), filled('M22 40l3.5-4 3.5 4z', RED)],
    line('M18 23q1-5 6-6', WHITE, 2),
  ),
  adults: on(
    'violet',
    filled('M19 32v10q13 9 26 0V32z'),
    filled('M32 15l25 11-25 11L7 26z', INK),
    line('M32 26l18 4v11', RED),
    disc(50, 43, 3, RED),
  ),
  tvBanker: on(
    'coral',
    banker(line('M39 17q7 7 0 14', WHITE, 4.5), line('M48 18q4 6 0 12M53 15q5 9 0 18', WHITE, 2)),
  ),
  classicBanker: on(
    'orange',
    banker(box(21, 6, 16, 12, INK), box(21, 13, 16, 3, WHITE, 0), box(16, 16, 26, 3, INK, 1)),
  ),
} satisfies Record<string, DiscPicture>;
