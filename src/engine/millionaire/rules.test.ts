import { expect, test } from 'vitest';
import { unwrap } from '../result';
import { millionaire } from './show';
import { LETTERS } from '../questions/question';

/** Answers right, except at the questions that the plan names. */
function playOut(plan) {
  let state = millionaire.start({ mode: 'classic', rng: 'libc++' }, 1);
  while (!millionaire.view(state).ending && plan[state.replies.length + 1] !== 'stop') {
    const { answer } = state.questions[state.replies.length];
    const step = plan[state.replies.length + 1] ?? answer;
    state = unwrap(
      millionaire.play(state, step === 'miss' ? LETTERS.find((letter) => letter !== answer) : step),
    );
  }
  return state;
}

test.each([
  [{ 5: 'jump', 6: 'miss' }, 0],
  [{ 5: 'jump', 6: 'withdraw' }, 4000],
  [{ 5: 'jump', 7: 'miss' }, 8000],
  [{ 10: 'jump', 11: 'miss' }, 8000],
  [{ 10: 'jump', 12: 'miss' }, 60_000],
  [{ 14: 'jump', 15: 'withdraw' }, 250_000],
  [{ 15: 'miss' }, 60_000],
  [{ 1: 'withdraw' }, 0],
  [{ 5: 'miss' }, 0],
  [{ 6: 'miss' }, 8000],
  [{ 14: 'jump' }, 1_000_000],
  [{}, 1_000_000],
])('%j pays HK$%i', (plan, dollars) => {
  expect(millionaire.view(playOut(plan)).ending.winnings).toBe(dollars * 100);
});

test.each([[{ 1: 'jump', 2: 'stop' }], [{ 15: 'stop' }]])('Jump is refused after %j', (plan) => {
  expect(millionaire.play(playOut(plan), 'jump').ok).toBe(false);
});

test('the stakes shown are what each ending pays', () => {
  expect(millionaire.view(playOut({ 10: 'jump', 11: 'stop' })).current).toMatchObject({
    ifRight: 80_000_00,
    ifWrong: 8000_00,
    ifWithdraw: 40_000_00,
  });
});
