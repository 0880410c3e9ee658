import { expect, test } from 'vitest';
import { moneyBoardOf, STANDARD_BOARD } from '../../../../engine/deal/money-board';
import { play, start } from '../../../../engine/deal/rules';
import { view } from '../../../../engine/deal/view';
import { unwrap } from '../../../../engine/result';
import { bankerEn } from '../../../../messages/en/banker';
import { bankerLine } from './banker-line';
import { dealTableOf } from './table';

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
const BOARDS = [
  STANDARD_BOARD,
  moneyBoardOf([100, 100, 200, 500, 500, 900, 900]),
  moneyBoardOf(Array(12).fill(500)),
];

/** Plays a game that refuses every offer. It returns each offer, with the amounts opened since the previous one. */
function offersOf(board, seed) {
  const offers = [];
  let state = unwrap(play(start(board, 'tv', seed), 1 + (seed % 6)));
  let openedBefore = 0;
  for (let now = view(state); now.phase !== 'swap'; now = view(state)) {
    if (now.phase === 'offer') {
      const gone = now.opened.slice(openedBefore).map(({ amount }) => amount);
      offers.push({ ...now, gone, line: bankerLine(dealTableOf(now)).id });
      openedBefore = now.opened.length;
    }
    state = unwrap(play(state, now.phase === 'offer' ? 'no-deal' : now.onStage[0]));
  }
  return offers;
}

const GAMES = BOARDS.flatMap((board) => SEEDS.map((seed) => offersOf(board, seed)));
const situationOf = ({ line }) => line.split('.')[1];
const countAbove = (amounts, amount) => amounts.filter((other) => other > amount).length;

const FACTS = {
  first: ({ offers }) => offers.length === 1,
  topGone: ({ gone, remaining }) => Math.max(...gone) > Math.max(...remaining),
  onlySmall: ({ gone, remaining, tiles }) =>
    [remaining, tiles.map(({ amount }) => amount)].every(
      (amounts) => countAbove(amounts, Math.max(...gone)) >= amounts.length / 2,
    ),
  rose: ({ offers }) => offers.length > 1 && offers.at(-1) > Math.max(...offers.slice(0, -1)),
  fell: ({ offers }) => offers.at(-1) < offers.at(-2),
  recovered: ({ offers }) => offers.at(-1) > offers.at(-2) && offers.at(-1) < Math.max(...offers),
  refused: ({ offers }) => offers.length > 1,
  last: ({ remaining }) => remaining.length === 2,
};

test('every line fits the facts, on any board', () => {
  expect(GAMES.flat().filter((offer) => !FACTS[situationOf(offer)](offer))).toEqual([]);
});

test('every line is said, and none twice running', () => {
  const lines = Object.keys(bankerEn).filter((id) => /^banker\.\w+\.\d$/.test(id));
  expect(new Set(GAMES.flat().map(({ line }) => line))).toEqual(new Set(lines));
  expect(GAMES.filter((game) => game.some(({ line }, round) => line === game[round - 1]?.line))).toEqual([]);
});

test('losing the top prize is always remarked on, until the last offer', () => {
  const losses = GAMES.flat().filter(
    ({ gone, round, rounds }) => gone.includes(1_000_000_00) && round < rounds,
  );
  expect(new Set(losses.map(situationOf))).toEqual(new Set(['topGone']));
});

test('nothing is said of prizes whose values are hidden', () => {
  const amounts = [100, 200, 300, 400, 500, 600, 700, 800];
  const board = {
    ...moneyBoardOf(amounts),
    words: amounts.map((_, place) => `Prize ${place}`),
    hidesValues: true,
  };
  const situations = new Set(SEEDS.flatMap((seed) => offersOf(board, seed)).map(situationOf));
  expect(['topGone', 'onlySmall'].filter((situation) => situations.has(situation))).toEqual([]);
});

test('offers in words whose values are hidden are not compared', () => {
  const offer = GAMES.flat().find((each) => situationOf(each) === 'rose');
  const offers = offer.offers.map(() => ({ amount: null, words: 'A sticker' }));
  expect(bankerLine({ ...dealTableOf(offer), offers }).id).toMatch(/^banker\.refused/);
});
