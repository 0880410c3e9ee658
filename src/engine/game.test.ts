import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AMOUNTS } from './deal/money-board';
import { deal } from './deal/show';
import { replay } from './game';
import { millionaire } from './millionaire/show';
import { MILLIONAIRE_MOVES } from './millionaire/moves.test-support';
import { RNG_NAMES } from './random-stream';
import { unwrap } from './result';
import { MAX_SEED, MIN_SEED } from './seed';

const RUNS = { seed: 1, numRuns: 200 };
const seeds = fc.integer({ min: MIN_SEED, max: MAX_SEED });
const picks = fc.infiniteStream(fc.nat(999));

const SHOWS = [
  {
    name: 'Millionaire',
    game: millionaire,
    options: fc.constantFrom(...RNG_NAMES.map((rng) => ({ mode: 'classic', rng }))),
    everyMove: MILLIONAIRE_MOVES,
    longest: 18,
    // Mostly right, or few games would climb.
    choose: (state, legal, pick) =>
      pick % 5 > 0 ? state.questions[state.replies.length].answer : legal[(pick >> 3) % legal.length],
    withOtherSecrets: (state) => ({
      ...state,
      questions: state.questions.map((question, index) => {
        if (index < state.replies.length) return question;
        const answer = question.answer === 'A' ? 'B' : 'A';
        return index === state.replies.length
          ? { ...question, answer }
          : { text: '?', note: null, choices: [], answer };
      }),
    }),
  },
  {
    name: 'Deal or No Deal',
    game: deal,
    options: fc.constantFrom({ banker: 'tv' }, { banker: 'classic' }),
    everyMove: [
      ...Array.from({ length: 29 }, (_, index) => index - 1),
      'deal',
      'no-deal',
      'keep',
      'swap',
      'advisor',
    ],
    longest: 53,
    choose: (_state, legal, pick) =>
      legal.includes('no-deal') && pick % 5 > 0 ? 'no-deal' : legal[(pick >> 3) % legal.length],
    withOtherSecrets: (state) => {
      const isShown = (index) => state.opened.includes(index + 1);
      const hidden = state.contents.filter((_, index) => !isShown(index));
      hidden.push(hidden.shift());
      const contents = state.contents.map((amount, index) => (isShown(index) ? amount : hidden.shift()));
      return { ...state, contents, moods: state.moods.map(() => 0) };
    },
  },
];

describe.each(SHOWS)('$name', ({ game, options, everyMove, longest, choose, withOtherSecrets }) => {
  /** Checks every turn of random legal games. */
  const forEveryTurn = (check) =>
    fc.assert(
      fc.property(options, seeds, picks, (options, seed, picks) => {
        const moves = [];
        let state = game.start(options, seed);
        for (;;) {
          const view = game.view(state);
          check({ state, view, record: { options, seed, moves } });
          if (view.ending) return;
          moves.push(choose(state, view.legalMoves, picks.next().value));
          state = unwrap(game.play(state, moves.at(-1)));
        }
      }),
      RUNS,
    );

  test('any legal moves end the game', () => {
    forEveryTurn(({ view, record }) => {
      expect(record.moves.length).toBeLessThanOrEqual(longest);
      expect(view.legalMoves.length === 0).toBe(view.ending !== null);
    });
  });

  test('replaying a stored record gives the same state', () => {
    forEveryTurn(({ state, record }) => {
      expect(replay(game, JSON.parse(JSON.stringify(record)))).toEqual({ ok: true, value: state });
    });
  });

  test('exactly the illegal moves are refused, and no move changes the state that it is given', () => {
    forEveryTurn(({ state, view }) => {
      const before = JSON.stringify(state);
      const accepted = everyMove.filter((move) => game.play(state, move).ok);
      expect(new Set(accepted)).toEqual(new Set(everyMove.filter((move) => view.legalMoves.includes(move))));
      expect(JSON.stringify(state)).toBe(before);
    });
  });

  test('no view shows a secret', () => {
    forEveryTurn(({ state, view }) => {
      if (!view.ending) expect(game.view(withOtherSecrets(state))).toEqual(view);
    });
  });
});

test('every amount is in exactly one case', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      expect(deal.start({ banker: 'tv' }, seed).contents.toSorted((a, b) => a - b)).toEqual(AMOUNTS);
    }),
    RUNS,
  );
});

test('a seed keeps its game', () => {
  const digest = (describeGame) =>
    createHash('sha256')
      .update(JSON.stringify(Array.from({ length: 100 }, (_, index) => describeGame(index * 42_949_672 - 5))))
      .digest('hex')
      .slice(0, 16);
  const classic = (rng) => (seed) =>
    millionaire
      .start({ mode: 'classic', rng }, seed)
      .questions.map(({ text, choices, answer }) => [text, choices, answer]);
  const neverDealing = (banker) => (seed) => {
    let state = deal.start({ banker }, seed);
    while (!deal.view(state).ending) {
      const { phase, onStage } = deal.view(state);
      state = unwrap(deal.play(state, { offer: 'no-deal', swap: 'keep' }[phase] ?? onStage[0]));
    }
    return [state.contents, state.offers];
  };
  // These must never change: a different game takes a new rules version.
  expect([...RNG_NAMES.map(classic), ...['tv', 'classic'].map(neverDealing)].map(digest))
    .toMatchInlineSnapshot(`
    [
      "7ad6eda6dbeca22d",
      "d3e0124424a7371e",
      "d3e0124424a7371e",
      "59d075dd8d5191ab",
      "c087cb61cd3d26e5",
      "4df968de3f6345a0",
    ]
  `);
});
