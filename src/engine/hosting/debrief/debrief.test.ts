import { expect, test } from 'vitest';
import { debriefAnswer, debriefTables } from '../../../messages/debrief';
import { ENGLISH } from '../../../messages/languages';
import { Words } from '../../../messages/words';
import { BOARDS, boardOf } from '../../deal/boards';
import { moneyBoardOf } from '../../deal/money-board';
import { meanOf } from '../../deal/odds';
import { unwrap } from '../../result';
import { after, enter, NEXT, started } from '../hosted.test-support';
import { HIDDEN_BOARD } from '../random-shows.test-support';
import { controlsOf } from '../controls';
import { replayHosted, undoHosted } from '../rules';
import { isOver } from '../state';
import { roomView } from '../view';
import { debriefOf } from './debrief';
import { bandsOf, playTrial } from './trial';

const SWEETS = {
  name: 'Sweets',
  unit: { one: 'sweet', other: 'sweets' },
  prizes: [1, 2, 3, 4, 20, 60].map((sweets) => ({ amount: sweets * 100 })),
  hidesValues: false,
};
const words = new Words(ENGLISH);
const answerOf = (state) => debriefAnswer(debriefOf(state)).map((sentence) => words.say(sentence));

/** Plays to the podium. Each seat's plan is the round that it deals in, `keep` or `swap`. `cases` are named by their sweets. */
function played(options, plans, { cases = [], offers = [], seed = 1 } = {}) {
  let state = started({ way: 'deal', board: SWEETS, banker: 'tv', ...options }, plans.length, seed);
  const toOpen = cases.map((sweets) => state.play.game.contents.indexOf(sweets * 100) + 1);
  while (!isOver(state)) {
    const { phase, round, onStage } = roomView(state).scene;
    const { actions } = controlsOf(state);
    const entries = plans.flatMap((plan, seat) => {
      if (phase === 'offer' && plan === round) return enter(seat, 'deal');
      return phase === 'swap' && plan === 'swap' ? enter(seat, 'swap') : [];
    });
    if (actions.includes('case'))
      state = after(state, { kind: 'case', number: toOpen.shift() ?? onStage.at(-1) });
    else if (actions.includes('offer'))
      state = after(state, { kind: 'offer', prize: { amount: offers[round - 1] * 100 } });
    else state = after(state, ...entries, NEXT);
  }
  return state;
}

test('it sets each offer beside the expected value, and what each team won beside playing on', () => {
  const show = played({ banker: 'person' }, [2, 'swap', 1, 'keep'], {
    cases: [60, 1, 20, 2, 3],
    offers: [5, 30, 25],
  });
  const { rounds, outcomes, ourCase } = debriefOf(show);
  expect(
    rounds.map(({ offer, expected, teams }) => [offer.amount, expected, teams.map(({ name }) => name)]),
  ).toEqual([
    [500, 6900 / 4, ['Team 3']],
    [3000, 6700 / 3, ['Team 1']],
    [2500, 6400 / 2, []],
  ]);
  const rows = outcomes.map(({ teams, took, nextOffer, bestLaterOffer }) => [
    teams[0].name,
    ...[took, nextOffer, bestLaterOffer].map((prize) => prize?.amount),
  ]);
  expect(rows).toEqual([
    ['Team 3', 500, 3000, 3000],
    ['Team 1', 3000, 2500, 2500],
    ['Team 4', 6000, undefined, undefined],
    ['Team 2', 400, undefined, undefined],
  ]);
  expect(ourCase.amount).toBe(6000);
});

test('once all have dealt, the later offers are those of opening the cases from the lowest number up', () => {
  const early = played({ board: 'quick' }, [1, 1]);
  const { playerCase, opened, contents } = early.play.game;
  const rest = roomView(early).scene.onStage;
  const cases = [playerCase, ...opened, ...rest].map((number) => contents[number - 1] / 100);
  const playedOn = debriefOf(played({ board: 'quick' }, ['keep'], { cases }));
  const { rounds } = debriefOf(early);
  expect(rounds.map(({ wasMade }) => wasMade)).toEqual([true, false, false, false, false, false]);
  expect(rounds.map(({ offer, expected }) => [offer, expected])).toEqual(
    playedOn.rounds.map(({ offer, expected }) => [offer, expected]),
  );
});

test('seats with one rule share a histogram, which builds up to 1,000 games', () => {
  const { rules } = debriefOf(played({}, ['keep', 2, 'swap', 2])).trial;
  expect(rules.map(({ round, count }) => [round, count])).toEqual([
    [2, 2],
    [null, 2],
  ]);
  for (const { progress } of rules) {
    expect([progress[0].games, progress.at(-1).games]).toEqual([1, 1000]);
    for (const { games, counts } of progress) expect(counts.reduce((a, b) => a + b)).toBe(games);
  }
});

test('the trial’s averages are near those that theory gives', () => {
  const mean = meanOf(BOARDS.quick.amounts);
  const [classic, never] = playTrial(BOARDS.quick, 'classic', [1, null], 5).map(meanOf);
  expect(classic / mean).toBeCloseTo(0.925, 1);
  expect(never / mean).toBeCloseTo(1, 1);
  const [half] = playTrial(BOARDS.quick, [{ amount: 100, expected: 200 }], [1], 5).map(meanOf);
  expect(half / mean).toBeCloseTo(0.5, 1);
});

test('a person’s wild offer is held to the top prize, and one made on nothing is repeated', () => {
  const offers = [
    { amount: 5000, expected: 100 },
    { amount: 300, expected: 0 },
  ];
  const [wild, onNothing] = playTrial(boardOf(SWEETS), offers, [1, 2], 1);
  expect(Math.max(...wild)).toBe(6000);
  expect(new Set(onNothing)).toEqual(new Set([300]));
});

test.each([
  [BOARDS.us, [0, 5000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000]],
  [moneyBoardOf([100, 200, 300, 400, 500, 1000]), [0, 2, 4, 6, 8, 10]],
  [moneyBoardOf([0, 0, 0, 0, 0, 0]), [0]],
])('the histogram’s bands suit the board: %#', (board, starts) => {
  expect(bandsOf(board).map((from) => from / 100)).toEqual(starts);
});

test('the answer tells a good choice from good luck', () => {
  const answer = (plans, cases, offers) =>
    answerOf(played({ banker: 'person' }, plans, { cases, offers })).join(' ');
  expect(answer([1, 'keep'], [1, 2, 3], [2, 2, 2])).toMatch(
    /^Team 2 made the best choice\. Of our rules, “Never deal” .* Team 1 won the most today: 2 sweets\. Luck was on their side/,
  );
  expect(answer([1, 'keep'], [60, 2, 3], [12, 2, 2])).toMatch(
    /“Deal in round 1” makes sense too.* Team 2 won the most today: 60 sweets\. A good choice paid off/,
  );
  // A Banker who offers more than the expected value makes dealing the best choice.
  expect(answer([1, 'keep'], [60, 2, 3], [40, 2, 2])).toMatch(
    /^Team 1 made the best choice.*Team 2 won.*Luck was/,
  );
  // Both offers are exactly the expected value, so any lead is chance.
  expect(answer([1, 2], [60, 2, 4, 20], [21, 64 / 3])).toMatch(
    /^Everyone chose about equally well.*luck made the difference/,
  );
  expect(answer(['keep'], [1, 2, 3], [2, 2, 2])).toMatch(/^We followed one rule.*less than the average/);
});

test('a team that took more than the expected value is given credit, though its rule loses on average', () => {
  const shows = Array.from({ length: 16 }, (_, seed) => played({ board: 'quick' }, [4, 'keep'], { seed }));
  const wasFair = shows
    .map((show) => debriefOf(show).rounds[3])
    .map(({ offer, expected }) => offer.amount >= expected);
  expect(new Set(wasFair).size).toBe(2);
  expect(shows.map((show) => answerOf(show)[1].startsWith('Team 1 chose well too'))).toEqual(wasFair);
});

test('a board with hidden values gives no value, no average and no offer that was not made', () => {
  const debrief = debriefOf(played({ board: HIDDEN_BOARD, banker: 'person' }, [1], { offers: [42] }));
  expect(debrief).toMatchObject({ trial: null, steps: ['offers', 'outcomes', 'answer'] });
  expect(debrief.rounds).toMatchObject([{ expected: null }]);
  expect(new Set(JSON.stringify([debrief, debriefTables(debrief)]).match(/"amount":\d+/g))).toEqual(
    new Set(['"amount":4200']),
  );
});

test('individuals are counted, and never named', () => {
  const plans = Array.from({ length: 100 }, (_, seat) => [1, 3, 'keep', 'swap'][seat % 4]);
  const show = played({ isIndividual: true }, plans);
  expect(debriefOf(show).outcomes.map(({ count }) => count)).toEqual([25, 25, 25, 25]);
  expect(JSON.stringify([roomView(after(show, NEXT)), answerOf(show)])).not.toMatch(/Team \d/);
});

test('Next walks from the podium through the debrief and back, with the show over and the figures worked out once', () => {
  const podium = played({}, [1, 2]);
  const walk = [1, 2, 3, 4, 5].map((steps) => after(podium, ...Array(steps).fill(NEXT)));
  const views = walk.map(roomView);
  expect(views.map(({ lesson }) => lesson.debrief?.step)).toEqual([
    'offers',
    'outcomes',
    'trial',
    'answer',
    undefined,
  ]);
  expect(views.map((view) => view.podium !== null)).toEqual([false, false, false, false, true]);
  expect(walk.every((state) => isOver(state) && debriefOf(state) === debriefOf(podium))).toBe(true);
  expect(roomView(unwrap(undoHosted(walk[2])).state)).toEqual(views[1]);
  expect(controlsOf(walk[4]).next).toBeNull();
  const later = after(unwrap(replayHosted(walk[4].record)), { kind: 'debrief' });
  expect(roomView(later)).toEqual(views[0]);
});
