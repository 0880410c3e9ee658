import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../result';
import { after, seatView, started } from './hosted.test-support';
import { isMark } from './marks';
import { isRevealed } from './modes/quiz';
import { anyOptions, HIDDEN_BOARD, hostMovesAt } from './random-shows.test-support';
import { replayHosted } from './rules';
import { isOver } from './state';
import { roomView } from './view';

/** Plays random shows to their end, and checks each state. A show must never be left with no move. */
function forEveryStep(check) {
  const property = fc.property(
    anyOptions,
    fc.integer({ min: 1, max: 3 }),
    fc.nat(),
    fc.infiniteStream(fc.nat(999)),
    (chosen, teams, seed, picks) => {
      let state = started(chosen, chosen.way === 'hot-seat' ? 1 : teams, seed);
      while (!isOver(state)) {
        check(state);
        const moves = hostMovesAt(state);
        state = after(state, moves[picks.next().value % moves.length]);
      }
      expect(roomView(unwrap(replayHosted(state.record)))).toEqual(roomView(state));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 56 });
}

function withOtherAnswers({ game, ...play }) {
  const questions = game.questions.map((question, place) =>
    place < game.replies.length ? question : { ...question, answer: '?', working: 'secret', hint: 'secret' },
  );
  return { ...play, game: { ...game, questions } };
}

function withOtherCases({ game, ...play }) {
  if (play.phase === 'last-cases') return { game, ...play };
  const closed = game.contents.map((_, index) => index).filter((index) => !game.opened.includes(index + 1));
  const moved = (all) =>
    all.map((own, index) => (closed.includes(index) ? all[closed.at(closed.indexOf(index) - 1)] : own));
  const offers = game.offers.map((offer) => offer + 100);
  return {
    ...play,
    unannounced: play.unannounced && { amount: 1 },
    game: { ...game, offers, contents: moved(game.contents), words: moved(game.words) },
  };
}

/** The room's view, and one seat's. */
const viewsOf = (state) => [roomView(state), seatView(state, state.seats.at(-1).id)];

test('the room’s view, and a seat’s, is the same whatever the secrets are', () => {
  forEveryStep((state) => {
    const { play } = state;
    const other = 'questions' in play.game ? withOtherAnswers(play) : withOtherCases(play);
    expect(viewsOf({ ...state, play: other })).toEqual(viewsOf(state));
  });
});

test('no view tells a right mark from a wrong one before the reveal', () => {
  let marked = 0;
  forEveryStep((state) => {
    const { play } = state;
    if (!play.responses?.some(isMark) || isRevealed(play)) return;
    const responses = play.responses.map((entry) => ({ right: 'wrong', wrong: 'right' })[entry] ?? entry);
    expect(viewsOf({ ...state, play: { ...play, responses } })).toEqual(viewsOf(state));
    marked++;
  });
  expect(marked).toBeGreaterThan(20);
});

test('a hidden value is in no view', () => {
  forEveryStep((state) => {
    if (state.record.options.board === HIDDEN_BOARD)
      expect(JSON.stringify(viewsOf(state))).not.toMatch(/"amount":\d/);
  });
});
