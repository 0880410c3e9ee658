import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../result';
import { after, QUIZ, started } from './hosted.test-support';
import { controlsOf, isOver, replayHosted } from './rules';
import { roomView } from './view';

const HIDDEN = {
  name: 'Friday',
  unit: { one: '', other: '' },
  prizes: [1, 2, 3, 4, 5, 6, 7].map((place) => ({ amount: place * 100, words: `Prize ${place}` })),
  hidesValues: true,
};

const options = fc.constantFrom(
  QUIZ,
  { ...QUIZ, countdown: 15, missDrops: true },
  { ...QUIZ, way: 'hot-seat' },
  { way: 'deal', board: 'quick', banker: 'tv' },
  { way: 'deal', board: HIDDEN, banker: 'person' },
);

function movesAt(state) {
  const { next, actions, entries, teams } = controlsOf(state);
  const more = {
    case: (roomView(state).scene.onStage ?? []).map((number) => ({ number })),
    audience: [{ hands: [1, 2, 3, 4] }],
    offer: [{ prize: { amount: 4200, words: 'A hat' } }],
  };
  return [
    ...Array(next ? 6 : 0).fill({ kind: 'next' }),
    ...actions.flatMap((kind) => (more[kind] ?? [{}]).map((rest) => ({ kind, ...rest }))),
    ...teams.flatMap((team) => entries.map((entry) => ({ kind: 'enter', team, entry }))),
  ];
}

/** Random games, which must never be left with no move. */
function forEveryStep(check) {
  const property = fc.property(
    options,
    fc.integer({ min: 1, max: 3 }),
    fc.nat(),
    fc.infiniteStream(fc.nat(999)),
    (chosen, teams, seed, picks) => {
      let state = started(chosen, chosen.way === 'hot-seat' ? 1 : teams, seed);
      while (!isOver(state)) {
        check(state);
        const moves = movesAt(state);
        state = after(state, moves[picks.next().value % moves.length]);
      }
      expect(roomView(unwrap(replayHosted(state.record)))).toEqual(roomView(state));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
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

test('the room’s view is the same whatever the secrets are', () => {
  forEveryStep((state) => {
    const { play } = state;
    const other = 'questions' in play.game ? withOtherAnswers(play) : withOtherCases(play);
    expect(roomView({ ...state, play: other })).toEqual(roomView(state));
  });
});

test('a hidden value is in no view', () => {
  forEveryStep((state) => {
    if (state.record.options.board === HIDDEN)
      expect(JSON.stringify(roomView(state))).not.toMatch(/"amount":\d/);
  });
});
