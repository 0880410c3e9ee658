import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../game';
import { unwrap } from '../result';
import { millionaire } from './show';
import { LEVELS, OPERATIONS } from '../questions/syllabus';
import { MILLIONAIRE_MOVES } from './moves.test-support';
import { LETTERS } from '../questions/question';
import { firstReleasePractice } from '../../main/storage/migrations/old-practice/first-release.test-support';

const PRACTICE = firstReleasePractice({ level: 'standard', operations: OPERATIONS, facts: ['7 × 8'] });
const after = (options, ...moves) => unwrap(replay(millionaire, { options, seed: 1, moves }));

/** Checks every turn of random legal games. Their player is right often enough to get far up the ladder. */
function forEveryTurn(check) {
  const setups = fc.constantFrom(PRACTICE, ...LEVELS.map((mode) => ({ mode })));
  const property = fc.property(
    setups,
    fc.integer(),
    fc.infiniteStream(fc.nat(999)),
    (options, seed, picks) => {
      const moves = [];
      for (
        let state = millionaire.start(options, seed);
        ;
        state = unwrap(millionaire.play(state, moves.at(-1)))
      ) {
        const view = millionaire.view(state);
        check({ state, view, record: { options, seed, moves } });
        if (view.ending) return;
        const pick = picks.next().value;
        moves.push(
          pick % 3 > 0
            ? state.questions[view.past.length].answer
            : view.legalMoves[(pick >> 2) % view.legalMoves.length],
        );
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
}

test('exactly the legal moves are taken, and they end the game', () => {
  forEveryTurn(({ state, view, record }) => {
    expect(MILLIONAIRE_MOVES.filter((move) => millionaire.play(state, move).ok)).toEqual(view.legalMoves);
    expect(view.legalMoves.length === 0).toBe(view.ending !== null);
    expect(record.moves.length).toBeLessThanOrEqual(18);
  });
});

test('a stored record replays to the same view, lifelines included', () => {
  forEveryTurn(({ view, record }) => {
    if (view.ending)
      expect(millionaire.view(unwrap(replay(millionaire, JSON.parse(JSON.stringify(record)))))).toEqual(view);
  });
});

test('no view shows an answer, an explanation, an unused lifeline or a later question', () => {
  forEveryTurn(({ state, view: shown }) => {
    if (!shown.current) return;
    const { help, number } = shown.current;
    const { hints, answer, ...current } = state.questions[number - 1];
    const disguised = {
      ...current,
      answer: answer === 'A' ? 'B' : 'A',
      explanation: '?',
      hints: {
        removed: help.removed,
        votes: help.audience ? hints.votes : [],
        tip: help.friend ?? '?',
      },
    };
    const questions = [...state.questions.slice(0, number - 1), disguised];
    expect(millionaire.view({ ...state, questions })).toEqual(shown);
  });
});

test('50:50 leaves the answer, and the audience gives its whole vote to what is left', () => {
  forEveryTurn(({ view }) => {
    for (const { help, answer } of view.ending ? view.past : []) {
      expect(help.removed).not.toContain(answer);
      if (!help.audience) continue;
      expect(help.audience.filter(Number.isInteger).reduce((sum, share) => sum + share)).toBe(100);
      expect(LETTERS.filter((_, slot) => help.audience[slot] === 0)).toEqual(help.removed);
    }
  });
});

test('50:50 and the audience show the same in either order, and only on their own question', () => {
  const state = after({ mode: 'junior' }, 'audience', 'fifty-fifty');
  const { help } = millionaire.view(state).current;
  expect(help).toEqual(millionaire.view(after({ mode: 'junior' }, 'fifty-fifty', 'audience')).current.help);
  expect(help.removed).toHaveLength(2);
  expect(millionaire.play(state, help.removed[0]).reason).toEqual({
    id: 'millionaire.takenAway',
    values: { letter: help.removed[0] },
  });
  const next = millionaire.view(unwrap(millionaire.play(state, 'jump')));
  expect([next.past[0].help, next.current.help]).toEqual([
    help,
    { removed: [], audience: null, friend: null },
  ]);
  expect(next.lifelines.filter(({ used }) => !used)).toEqual([{ name: 'friend', used: false }]);
});

test.each([
  [{ mode: 'classic', rng: 'libc++' }, ['jump']],
  [{ mode: 'expert' }, ['jump', 'fifty-fifty', 'audience', 'friend']],
  [PRACTICE, ['fifty-fifty', 'audience', 'friend']],
])('%j has the lifelines %j', (options, names) => {
  const { lifelines, legalMoves } = millionaire.view(after(options));
  expect([lifelines.map(({ name }) => name), legalMoves]).toEqual([
    names,
    [...LETTERS, ...names, 'withdraw'],
  ]);
});

test('the released practice explains a miss, goes on to question 15, and pays nothing', () => {
  const { past, ending } = millionaire.view(after(PRACTICE, ...Array(15).fill('A')));
  expect(past.slice(0, -1).find(({ outcome }) => outcome === 'wrong').working.lines).not.toEqual([]);
  expect(ending).toEqual({ kind: 'practised', winnings: 0 });
  expect(millionaire.view(after(PRACTICE, 'A', 'withdraw')).ending).toEqual(ending);
});
