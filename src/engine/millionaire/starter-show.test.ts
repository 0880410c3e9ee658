import { expect, test } from 'vitest';
import { dollars } from '../money';
import { LETTERS } from '../questions/question';
import { unwrap } from '../result';
import { millionaire } from './show';

const SEED = 7;

/** Plays each instruction in turn. An instruction is `right`, `miss`, or any move. */
function viewAfter(...steps) {
  const played = steps.reduce(
    (state, step) => {
      const { answer } = state.questions[state.replies.length];
      const wrong = millionaire
        .view(state)
        .legalMoves.find((move) => LETTERS.includes(move) && move !== answer);
      return unwrap(millionaire.play(state, { right: answer, miss: wrong }[step] ?? step));
    },
    millionaire.start({ mode: 'starter-2' }, SEED),
  );
  return millionaire.view(played);
}

const times = (count, ...steps) => Array(count).fill(steps).flat();

test('it asks what the released Starter asks for the seed, with counters', () => {
  const [released, shown] = ['starter', 'starter-2'].map(
    (mode) => millionaire.start({ mode }, SEED).questions,
  );
  const counters = { diagram: expect.any(Object), hintDiagram: expect.any(Object) };
  expect(shown).toEqual(released.map((question) => ({ ...question, ...counters })));
  expect(released.filter(({ diagram }) => diagram)).toEqual([]);
});

test('a second try wins the rung, and a second miss leaves it for the next question', () => {
  const { current, rungsWon, ending } = viewAfter('miss', 'right', 'miss', 'miss');
  expect([current.number, rungsWon, ending]).toEqual([3, 1, null]);
  expect([current.ifWrong, current.ifRight]).toEqual([dollars(1000), dollars(2000)]);
});

test('50:50 does not take away the second try', () => {
  expect(viewAfter('fifty-fifty', 'miss', 'right').past[0].outcome).toBe('second-try');
});

test('the counters are numbered after a miss or a call to the friend, and only for that question', () => {
  const games = [[], ['audience'], ['miss'], ['friend'], ['friend', 'miss', 'right']];
  const numbered = games.map((steps) => viewAfter(...steps).current.diagram.isNumbered);
  expect(numbered).toEqual([false, false, true, true, false]);
});

test.each([
  ['every answer at the second try', times(15, 'miss', 'right'), 'millionaire', 1_000_000],
  ['only the first question missed', ['miss', 'miss', ...times(14, 'right')], 'finished', 500_000],
  ['only the last question right', [...times(28, 'miss'), 'right'], 'finished', 1000],
  ['nothing right', times(30, 'miss'), 'finished', 0],
  ['walking away', ['right', 'right', 'miss', 'withdraw'], 'withdrew', 2000],
])('the ending after %s', (_name, steps, kind, amount) => {
  expect(viewAfter(...steps).ending).toEqual({ kind, winnings: dollars(amount) });
});
