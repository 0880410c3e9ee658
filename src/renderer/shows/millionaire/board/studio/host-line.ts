// Chooses what the host says. It goes only by what the player can see, so a line cannot give an answer away.

import type { MillionaireView } from '../../../../../engine/millionaire/view';
import { studioEn } from '../../../../../messages/en/studio';
import { message, type Message } from '../../../../../messages/message';
import { prize } from '../words';
import type { Mood } from './mood';

export interface Listener {
  name: string;
  /** The game's id decides which of a situation's lines comes first, so that games differ. */
  gameId: string;
}

/** Everything that the host has lines for, with the mood that it puts the studio in. */
export const MOODS = {
  welcome: 'welcome',
  first: 'welcome',
  back: 'welcome',
  ask: 'asking',
  askHigh: 'asking',
  askNet: 'asking',
  last: 'asking',
  locked: 'locked',
  right: 'right',
  rightHigh: 'right',
  net: 'triumph',
  million: 'triumph',
  narrowed: 'helped',
  audience: 'voting',
  friend: 'phoning',
  jump: 'helped',
  miss: 'missed',
  missNet: 'missed',
  walk: 'leaving',
  next: 'asking',
  again: 'asking',
  learn: 'asking',
  done: 'leaving',
  byeTop: 'triumph',
  byeWon: 'leaving',
  bye: 'leaving',
} as const satisfies Record<string, Mood>;

export type Situation = keyof typeof MOODS;

/** A longer name would not fit in a speech bubble, so the host keeps to lines without it. */
const LONGEST_NAME = 20;

/** The numbers of a situation's lines that can be said to a player of this name. */
const numbersOf = (situation: Situation, name: string): string[] =>
  Object.entries(studioEn).flatMap(([id, text]) => {
    const [area, kind, number] = id.split('.');
    const fits = name.length <= LONGEST_NAME || !text.includes('{name}');
    return area === 'studio' && kind === situation && number && fits ? [number] : [];
  });

/** Each question takes the next of a situation's lines, so that none is said twice in a row. */
export function hostLine(situation: Situation, view: MillionaireView, { name, gameId }: Listener): Message {
  const start = [...gameId].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const numbers = numbersOf(situation, name);
  // Every welcome has the name in it.
  if (numbers.length === 0) return message('studio.hello');
  const number = numbers[(start + view.past.length) % numbers.length];
  const { current, ending } = view;
  const values = { name, prize: prize(current?.ifRight ?? ending?.winnings ?? 0) };
  return { id: `studio.${situation}.${number}`, values } as Message;
}
