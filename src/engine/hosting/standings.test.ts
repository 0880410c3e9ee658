import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../result';
import { after, enter, NEXT, QUIZ, started } from './hosted.test-support';
import { finished, played, pointsLadder, rungs, until } from './quiz.test-support';
import { initialOf, standingsOf } from './ranking';
import { controlsOf } from './controls';
import { playHosted } from './rules';
import { isOver } from './state';
import { rollOf, roomView } from './view';

const THREE = { ...QUIZ, ladder: pointsLadder(3) };
const PUPILS = { ...THREE, isIndividual: true };
const places = ({ named }) => named.map(({ position, place }) => [position, place]);

describe('where individuals play', () => {
  test('the host taps a few, and marks the rest in one move', () => {
    const shown = after(
      until(started(PUPILS, 28), 'reveal'),
      NEXT,
      enter(3, 'wrong'),
      enter(4, 'wrong'),
      enter(4, null),
    );
    expect(roomView(shown).tally).toMatchObject({
      asked: 28,
      responded: 1,
      right: null,
      isBeingMarked: true,
    });
    const marked = after(shown, { kind: 'enter-rest', response: 'right' });
    expect([roomView(marked).tally.right, rungs(marked).indexOf(0)]).toEqual([27, 3]);
  });

  test('a tie that would make the list longer than five is only counted', () => {
    const state = after(until(played(started(PUPILS, 9), 'RRRRRRRRW', 'RRWWWWWWW'), 'standings'), NEXT);
    const { race } = roomView(state);
    expect([places(race), race.unnamed]).toEqual([
      [
        [0, 1],
        [1, 1],
      ],
      { count: 6, place: 3, prize: { amount: 100 } },
    ]);
  });

  test('no view for the room names anyone below the top five, and the roll has no prizes', () => {
    const answers = fc.array(fc.stringMatching(/^[RW]{12}$/), { minLength: 3, maxLength: 3 });
    const property = fc.property(answers, (given) => {
      const states = given.map((_, index) => played(started(PUPILS, 12), ...given.slice(0, index + 1)));
      for (const state of [
        ...states,
        ...states.slice(0, 2).map((each) => after(until(each, 'standings'), NEXT)),
        finished(states[2]),
      ]) {
        const named = JSON.stringify(roomView(state)).match(/Team \d+/g) ?? [];
        const top = standingsOf(state).filter(
          ({ place }, rank) => rank < 5 || (place === 1 && isOver(state)),
        );
        expect(top.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
        expect(rollOf(state).filter(({ prize }) => prize)).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

test.each([
  ['each', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]],
  ['fifth', [5, 10]],
  ['end', []],
])('standings after %s question', (standings, expected) => {
  const [shownAfter, givenAway] = [[], []];
  for (
    let state = played(started({ ...QUIZ, length: 12, standings }, 2), 'RW');
    !isOver(state);
    state = after(state, NEXT)
  ) {
    const { scene, race, seats } = roomView(state);
    if (scene.phase === 'standings') shownAfter.push(scene.question.number);
    else if (race ?? seats[0].prize) givenAway.push(scene.phase);
  }
  expect([shownAfter, givenAway.length > 0]).toEqual([expected, standings === 'each']);
});

describe('a tie for first place', () => {
  const tied = finished(played(started(THREE, 4), 'RRRR', 'RRRR', 'RWRR'));
  const guessing = after(tied, { kind: 'tie-break' });
  const answer = roomView(guessing).tieBreak.counters;
  const guesses = (...offsets) =>
    [0, 2, 3].map((position, at) => enter(position, String(answer + offsets[at])));

  test('is settled by the nearest guess, above or below, and guesses are secret until the reveal', () => {
    const entered = after(guessing, ...guesses(9, -4, 5));
    expect([isOver(entered), roomView(entered).tieBreak.seats.map(({ guess }) => guess)]).toEqual([
      false,
      Array(3).fill('given'),
    ]);
    const settled = after(entered, NEXT, NEXT);
    expect(places(roomView(settled).podium)).toEqual([
      [2, 1],
      [3, 2],
      [0, 3],
      [1, 4],
    ]);
    expect(controlsOf(settled).actions).not.toContain('tie-break');
  });

  test('stays a tie between equally near guesses, and is only for the tied', () => {
    expect(places(roomView(after(guessing, ...guesses(3, -3, 7), NEXT, NEXT)).podium)).toEqual([
      [0, 1],
      [2, 1],
      [3, 3],
      [1, 4],
    ]);
    expect(playHosted(guessing, { by: 'host', move: enter(1, '5') }).ok).toBe(false);
  });

  test('opens again if a correction changes who is tied', () => {
    const settled = after(guessing, ...guesses(9, -4, 5), NEXT, NEXT);
    const corrected = after(settled, { kind: 'correct', question: 3, seat: '2', response: 'right' });
    expect(places(roomView(corrected).podium).map(([, place]) => place)).toEqual([1, 1, 1, 1]);
    expect(controlsOf(corrected).actions).toContain('tie-break');
  });
});

test('an initial is a whole letter, and a class’s number keeps its letter', () => {
  const names = ['éva', '陳大文', '4b', '12 Oak', '4 Red'];
  expect(names.map((name) => initialOf({ name }))).toEqual(['É', '陳', '4B', '12', '4']);
});

test('the hot seat goes on to a next contestant, with new questions and lifelines, and one podium', () => {
  const options = { ...QUIZ, way: 'hot-seat', ladder: pointsLadder(3, 1), lifelinesOff: ['friend', 'jump'] };
  const first = finished(played(started(options, 1), 'R', 'W'));
  const joined = unwrap(playHosted(first, { by: 'door', joined: { id: 'bo', name: 'Bo', members: [] } }));
  expect(playHosted(joined, { by: 'host', move: { kind: 'contestant', seat: '1' } }).ok).toBe(false);
  let state = after(joined, { kind: 'contestant', seat: 'bo' });
  expect(roomView(state)).toMatchObject({
    seats: [{ name: 'Bo', emblem: { initial: 'B' } }],
    scene: { lifelines: [{ name: 'fifty-fifty' }, { name: 'audience' }] },
  });
  expect(state.play.game.questions).not.toEqual(first.play.game.questions);
  for (const { answer } of state.play.game.questions)
    state = after(until(state, 'choices'), NEXT, { kind: 'enter', seat: 'bo', response: answer }, NEXT, NEXT);
  expect(places(roomView(finished(state)).podium)).toEqual([
    [1, 1],
    [0, 2],
  ]);
});
