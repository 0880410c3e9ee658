// Plays hosted Millionaire in tests. In a string of answers, each letter is one seat's: R is right, W wrong, and - none.
import { present } from '../result';
import type { HostMove } from './events';
import { after, enter, NEXT } from './hosted.test-support';
import type { OwnLadder } from './ladder';
import type { NextAction } from './modes/mode';
import { indexOnScreen, type Quiz } from './modes/quiz';
import { controlsOf } from './controls';
import { hostedModeOf, type HostedState } from './state';

/** A ladder in points, of 1 a rung, with safety nets at the given rungs. */
export const pointsLadder = (count: number, ...nets: number[]): OwnLadder => ({
  name: 'Ours',
  unit: { one: 'point', other: 'points' },
  rungs: Array.from({ length: count }, (_, rung) => ({
    prize: (rung + 1) * 100,
    isSafetyNet: nets.includes(rung + 1),
  })),
});

export function until(state: HostedState, next: NextAction): HostedState {
  while (controlsOf(state).next !== next) state = after(state, NEXT);
  return state;
}

export function entry(state: HostedState, position: number, given: string): HostMove {
  const quiz = state.play as Quiz;
  const { answer } = present(quiz.game.questions[indexOnScreen(quiz)]);
  return enter(position, given === 'R' ? answer : given === '-' ? 'none' : answer === 'A' ? 'B' : 'A');
}

/** A space stands for a seat that is not asked. */
function revealed(state: HostedState, answers: string): HostedState {
  const asked = after(until(state, 'choices'), NEXT);
  const entries = [...answers].flatMap((given, position) =>
    given === ' ' ? [] : entry(asked, position, given),
  );
  return after(until(after(asked, ...entries), 'reveal'), NEXT);
}

/** Plays each question as far as its reveal. */
export const played = (state: HostedState, ...questions: string[]): HostedState =>
  questions.reduce(revealed, state);

export const finished = (state: HostedState): HostedState => after(until(state, 'podium'), NEXT);

export const rungs = (state: HostedState): (number | undefined)[] =>
  hostedModeOf(state)
    .results(state.play)
    .map((result) => result?.score);
