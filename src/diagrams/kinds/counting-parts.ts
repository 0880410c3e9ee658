// What the diagrams that come with a question share: their size, and a counter with a number on it.

import { message, type Message } from '../../messages/message';
import { circle, label, type Point, type Shape } from '../shapes';

/** Counters and rods are centred in a box of this size, so that the board stays still from one question to the next. */
export const BOX = { width: 620, height: 150 };

export const UNKNOWN = '?';

/** The counter with the question mark stands out from both groups. */
export const numberedCounter = (centre: Point, radius: number, text: string, isSecond = false): Shape[] => [
  circle(centre, radius, { fill: text === UNKNOWN ? 'ink' : isSecond ? 'second' : 'first' }),
  label(centre, text, radius * (text.length > 1 ? 1.15 : 1.45), { colour: 'ground' }),
];

export const described = (picture: Message, isNumbered: boolean): Message =>
  isNumbered ? message('counters.numbered', { picture }) : picture;
