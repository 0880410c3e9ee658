// Fastest Finger decides who takes the hot seat, when people play from phones. Everyone puts four small sums in order, and
// the quickest right order wins. The sums suit any age and any pack, and leave the show's own questions unused.
import { ladderOf } from '../millionaire/format';
import { play, start } from '../millionaire/rules';
import { orderingOf } from '../questions/kinds/order';
import { LETTERS, type Question } from '../questions/question';
import { randomStream, type RandomStream } from '../random-stream';
import { present, unwrap } from '../result';
import type { Entry } from './events';
import { numbersUpTo, type ModeControls, type Prompt } from './modes/mode';
import { isRevealed, isRightAt, questionPrompt, type Quiz } from './modes/quiz';

export interface FastestFinger extends Quiz {
  /** The turn at which it began, which tells one round from another. */
  readonly round: number;
  /** A response that the host entered has no time. */
  readonly given: Readonly<Partial<Record<number, { response: Entry; afterMs: number | null }>>>;
}

const LARGEST_SUM = 18;

/** Asks for some things in order of their values, which must all differ. */
export function smallestFirst(choices: string[], values: number[]): Question {
  const rising = values.toSorted((a, b) => a - b);
  const answer = orderingOf(rising.map((value) => present(LETTERS[values.indexOf(value)])));
  const wording = { id: 'maths.smallestFirst' } as const;
  return { kind: 'order', key: choices.join(), text: '', wording, isSum: true, note: null, choices, answer };
}

export function fourSmallSums(stream: RandomStream): Question {
  const totals = stream
    .shuffled(numbersUpTo(LARGEST_SUM - 2).map((each) => each + 3))
    .slice(0, LETTERS.length);
  const rising = totals.toSorted((a, b) => a - b);
  // The sums never start in their right order, or doing nothing would win.
  if (rising.every((total, place) => total === totals[place])) totals.reverse();
  const choices = totals.map((total) => {
    const first = stream.between(Math.max(1, total - 9), Math.min(9, total - 1));
    return `${first} + ${total - first}`;
  });
  return smallestFirst(choices, totals);
}

export const startFastestFinger = (round: number, seed: number): FastestFinger => ({
  game: start({ ladder: ladderOf(1), lifelines: [], onMiss: 'play-on' }, [
    fourSmallSums(randomStream(seed - round)),
  ]),
  unit: { id: 'millionaire.money' },
  countdown: 0,
  phase: 'question',
  struckOut: {},
  round,
  given: {},
});

/** The seats that had the order right, with the quickest first. It is empty until the reveal. */
export const finishersOf = (finger: FastestFinger): { position: number; afterMs: number | null }[] =>
  Object.entries(isRevealed(finger) ? finger.given : {})
    .filter(([, given]) => isRightAt(finger, 0, given?.response))
    .map(([position, given]) => ({ position: Number(position), afterMs: present(given).afterMs }))
    .sort((a, b) => (a.afterMs ?? Number.MAX_VALUE) - (b.afterMs ?? Number.MAX_VALUE));

/** The winner takes the seat through the move `contestant`. The host can play that at any step, to choose by hand. */
export function fingerControls(finger: FastestFinger): ModeControls {
  if (!isRevealed(finger)) {
    const isOpen = finger.phase === 'choices';
    return { next: isOpen ? 'reveal' : 'choices', actions: ['contestant'], canEnter: isOpen };
  }
  const next = finishersOf(finger).length > 0 ? null : 'fastest-finger';
  return { next, actions: ['contestant', 'fastest-finger'], canEnter: false };
}

export function fingerPrompt(finger: FastestFinger, isFor: Prompt['isFor']): Prompt | null {
  const asked = questionPrompt(finger, isFor);
  return asked && { ...asked, id: `fastest-finger-${finger.round}`, kind: 'fastest-finger' };
}

export const advanceFinger = (finger: FastestFinger): FastestFinger =>
  finger.phase === 'question'
    ? { ...finger, phase: 'choices' }
    : {
        ...finger,
        phase: 'reveal',
        game: unwrap(play(finger.game, present(finger.game.questions[0]).answer)),
      };
