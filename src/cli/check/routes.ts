import { LADDER } from '../../engine/millionaire/ladder';
import { LETTERS, type Question } from '../../engine/millionaire/question';
import { present } from '../../engine/result';

/** What the player does at one question. A barred jump is E when Jump is not on offer. */
export type Step = 'right' | 'wrong' | 'withdraw' | 'jump' | 'barred jump';

export interface Route {
  seed: number;
  steps: readonly Step[];
  isLowerCase: boolean;
}

/** The seed of the routes through the rules. The program's own questions are learned for this one. */
export const MAIN_SEED = 1;
export const WIN: readonly Step[] = LADDER.map(() => 'right');

function everyPath(before: Step[]): Step[][] {
  if (before.length === LADDER.length) return [before];
  const canJump = !before.includes('jump') && before.length < LADDER.length - 1;
  return [
    [...before, 'withdraw'],
    [...before, 'wrong'],
    ...everyPath([...before, 'right']),
    ...(canJump ? everyPath([...before, 'jump']) : [[...before, 'barred jump' as const]]),
  ];
}

/** Shortest first. Lower case gets every step at every question, but not every pairing with a jump. */
export function everyRoute(otherSeeds: number[]): Route[] {
  const paths = everyPath([]);
  const shortPaths: Step[][] = [['withdraw'], ['wrong'], ['right', 'withdraw']];
  return [
    ...paths.map((steps) => ({ seed: MAIN_SEED, steps, isLowerCase: false })),
    ...paths
      .filter((steps) => !steps.slice(0, -2).includes('jump'))
      .map((steps) => ({ seed: MAIN_SEED, steps, isLowerCase: true })),
    ...otherSeeds.flatMap((seed) => [
      { seed, steps: WIN, isLowerCase: false },
      ...shortPaths.map((steps) => ({ seed, steps, isLowerCase: steps.length > 1 })),
    ]),
  ].sort((a, b) => a.steps.length - b.steps.length);
}

/** The letter that takes a route's step at `index`, in the route's case. */
export function replyAt({ seed, steps, isLowerCase }: Route, index: number, { answer }: Question): string {
  const wrong = LETTERS.filter((letter) => letter !== answer);
  const letter = {
    right: answer,
    // Varied, so that each wrong letter gets its turn.
    wrong: present(wrong[(seed + index + steps.indexOf('jump') + 1) % wrong.length]),
    withdraw: 'F',
    jump: 'E',
    'barred jump': 'E',
  }[present(steps[index])];
  return isLowerCase ? letter.toLowerCase() : letter;
}

export const inputOf = (seed: number, replies: readonly string[]): string =>
  [seed, ...replies, ''].join('\n');

/** Such as "After jumping question 5 and missing question 6". */
export function afterSteps(steps: readonly Step[]): string {
  const number = steps.length;
  const last = {
    right: `answering question ${number} right`,
    wrong: `missing question ${number}`,
    withdraw: `withdrawing at question ${number}`,
    jump: `jumping question ${number}`,
    'barred jump': `typing E ${steps.includes('jump') ? 'again ' : ''}at question ${number}`,
  }[present(steps.at(-1))];
  const jumped = steps.slice(0, -1).indexOf('jump') + 1;
  return `After ${jumped ? `jumping question ${jumped} and ` : ''}${last}`;
}
