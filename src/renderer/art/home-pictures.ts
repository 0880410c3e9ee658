// The pictures on Home's buttons. Other screens use them for the same things.

import { BLUE, LEAF, on, RED, type DiscPicture } from './disc-picture';
import { box, disc, figures, filled, INK, line, WHITE } from './shapes';

export const HOME_PICTURES = {
  sums: on(
    'blue',
    [box(14, 14, 17, 17, WHITE, 4), box(33, 14, 17, 17, INK, 4)],
    [box(14, 33, 17, 17, INK, 4), box(33, 33, 17, 17, WHITE, 4)],
    line('M18 22.5h9M22.5 18v9M37 39h9M37 44h9', RED, 2.8),
    line('M37 22.5h9M19 38l7 7M26 38l-7 7', WHITE, 2.8),
  ),
  quiz: on(
    'pink',
    line('M11 25H7M53 25h4M16 11l2.5 2.5M48 11l-2.5 2.5', WHITE),
    [disc(32, 26, 15), filled('M22 36h20l-3 9H25z'), box(25, 45, 14, 9, INK, 3)],
    line('M26.5 22q.5-5 5.5-5t5.5 5q0 3-3 5t-2.5 5', BLUE, 3.6),
    disc(32, 38.5, 2.3, BLUE),
  ),
  pack: on(
    'coral',
    filled('M11 22l22-8 10 31-22 7z', INK),
    box(24, 13, 27, 37, WHITE, 4),
    figures('?', 37.5, 27, 21, RED),
    line('M30 39h15M30 44h9', INK, 2),
  ),
  challenge: on(
    'orange',
    box(14, 16, 36, 34, WHITE, 5),
    filled('M14 26v-5q0-5 5-5h26q5 0 5 5v5z', RED),
    line('M23 12v7M41 12v7', INK, 3.5),
    line('M24 38l6 6 11-12', LEAF, 4),
  ),
  together: on(
    'violet',
    [disc(17, 26, 6), filled('M7 45q0-12 10-12t10 12z'), disc(47, 26, 6), filled('M37 45q0-12 10-12t10 12z')],
    [disc(32, 22, 8, INK), filled('M18 50q0-18 14-18t14 18z', INK)],
  ),
  doubleBill: on(
    'coral',
    [disc(23, 23, 12.5, BLUE), line('M19 20q.5-4 4-4t4 3.5q0 2-2 3t-2 3', WHITE, 2.8)],
    line('M33 31v-4h10v4', INK),
    box(23, 31, 30, 20, WHITE, 4),
    line('M23.5 39h29', INK, 1.5),
    box(35, 36, 6, 7, RED, 1.5),
  ),
} satisfies Record<string, DiscPicture>;
