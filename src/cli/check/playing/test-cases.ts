// A test case is one game: a seed, and what the player does at each question. The game is small enough for the test
// cases to cover every sequence of actions. They name actions and not letters, so that they also suit a program whose
// questions are wrong.
import { STANDARD_LADDER } from '../../../engine/millionaire/format';
import { LETTERS, type ChoiceQuestion } from '../../../engine/questions/question';
import { present } from '../../../engine/result';

/** What the player does at one question. A forbidden jump is typing E when Jump is not on offer. */
export type Action = 'right' | 'wrong' | 'withdraw' | 'jump' | 'forbidden jump';

export interface TestCase {
  seed: number;
  actions: readonly Action[];
  isLowerCase: boolean;
}

/** The seed of the test cases that check the rules. The checker learns the program's own questions for this seed. */
export const MAIN_SEED = 1;
export const WIN: readonly Action[] = STANDARD_LADDER.map(() => 'right');

function actionSequencesAfter(before: Action[]): Action[][] {
  if (before.length === STANDARD_LADDER.length) return [before];
  const canJump = !before.includes('jump') && before.length < STANDARD_LADDER.length - 1;
  return [
    [...before, 'withdraw'],
    [...before, 'wrong'],
    ...actionSequencesAfter([...before, 'right']),
    ...(canJump ? actionSequencesAfter([...before, 'jump']) : [[...before, 'forbidden jump' as const]]),
  ];
}

/**
 * Returns the test cases, shortest first. Upper case gets every sequence of actions. Lower case gets every action at
 * every question, but skips games that go on for more than one question after a jump.
 */
export function allTestCases(otherSeeds: number[]): TestCase[] {
  const sequences = actionSequencesAfter([]);
  const shortSequences: Action[][] = [['withdraw'], ['wrong'], ['right', 'withdraw']];
  return [
    ...sequences.map((actions) => ({ seed: MAIN_SEED, actions, isLowerCase: false })),
    ...sequences
      .filter((actions) => !actions.slice(0, -2).includes('jump'))
      .map((actions) => ({ seed: MAIN_SEED, actions, isLowerCase: true })),
    ...otherSeeds.flatMap((seed) => [
      { seed, actions: WIN, isLowerCase: false },
      ...shortSequences.map((actions) => ({ seed, actions, isLowerCase: actions.length > 1 })),
    ]),
  ].sort((a, b) => a.actions.length - b.actions.length);
}

/** The letter to type for a test case's action at `index`, in that test case's letter case. */
export function replyAt(
  { seed, actions, isLowerCase }: TestCase,
  index: number,
  { answer }: ChoiceQuestion,
): string {
  const wrong = LETTERS.filter((letter) => letter !== answer);
  const letter = {
    right: answer,
    // The wrong letter varies between test cases, so that each of the three is tried.
    wrong: present(wrong[(seed + index + actions.indexOf('jump') + 1) % wrong.length]),
    withdraw: 'F',
    jump: 'E',
    'forbidden jump': 'E',
  }[present(actions[index])];
  return isLowerCase ? letter.toLowerCase() : letter;
}

export const inputOf = (seed: number, replies: readonly string[]): string =>
  [seed, ...replies, ''].join('\n');

/** Starts a fault's message, for example "After jumping question 5 and missing question 6". */
export function describeActions(actions: readonly Action[]): string {
  const number = actions.length;
  const last = {
    right: `answering question ${number} right`,
    wrong: `missing question ${number}`,
    withdraw: `withdrawing at question ${number}`,
    jump: `jumping question ${number}`,
    'forbidden jump': `typing E ${actions.includes('jump') ? 'again ' : ''}at question ${number}`,
  }[present(actions.at(-1))];
  const jumped = actions.slice(0, -1).indexOf('jump') + 1;
  return `After ${jumped ? `jumping question ${jumped} and ` : ''}${last}`;
}
