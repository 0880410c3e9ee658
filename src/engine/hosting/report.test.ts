import { describe, expect, test } from 'vitest';
import { english } from '../../messages/words';
import { unwrap } from '../result';
import { after, enter, QUIZ, QUIZ_OF_KINDS, recordOf, started } from './hosted.test-support';
import { playAgain, questionsToAskAgain } from './play-again';
import { reportOf } from './report';
import { classShow, packOf, played, runUntil, SKIP } from './report.test-support';
import { playHosted, replayHosted } from './rules';
import { isOver } from './state';

const numbersAt = (report, indexes) => indexes.map((index) => report.questions[index].question.number);
const textsIn = (record) => unwrap(replayHosted(record)).play.game.questions.map(({ text }) => text);
const commonestIn = ({ commonest, texts }) =>
  commonest && [commonest.responses.map((response) => texts[response]), commonest.count];

describe('a class of five, with one away, one late, a skipped question and a voided one', () => {
  const state = classShow();
  const report = reportOf(state);

  test('counts only the questions that stand, and only those who were asked', () => {
    expect(report.questions.map(({ status, right, asked }) => [status, right, asked])).toEqual([
      ['counted', 3, 3],
      ['counted', 1, 3],
      ['skipped', 0, 0],
      ['counted', 1, 4],
      ['void', 0, 0],
      ['counted', 2, 4],
      ['counted', 3, 4],
    ]);
    expect(report).toMatchObject({ right: 10, asked: 18, seatKind: 'pupil', absent: ['Eve'] });
    expect(report.topics).toEqual([{ id: 'pack', name: 'Long', right: 10, asked: 18, questions: 5 }]);
    expect(numbersAt(report, report.hardestFirst)).toEqual([4, 2, 6, 7, 1]);
  });

  test('gives the commonest wrong answer only as far as it was recorded', () => {
    const misses = report.questions.map((each) => [commonestIn(each), each.markedWrong, each.unanswered]);
    expect(misses).toEqual([
      [null, 0, 0],
      [[['No', 'Never'], 1], 0, 0],
      [null, 0, 0],
      [[['Perhaps'], 2], 0, 1],
      [null, 0, 0],
      [null, 2, 0],
      [null, 0, 1],
    ]);
  });

  test('lists the pupils by their share, so that coming late is no weakness', () => {
    const seats = report.weakestFirst.map((index) => report.standings[index]);
    expect(seats.map(({ name, right, asked, isLate }) => [name, right, asked, isLate])).toEqual([
      ['007', 1, 5, false],
      ['7-1', 2, 5, false],
      ['<b>', 2, 3, true],
      ['=1+1', 5, 5, false],
    ]);
  });

  test('plays the hardest third again, with the late pupil present', () => {
    const again = playAgain(state);
    expect(textsIn(again)).toEqual(['Question 2?', 'Question 4?']);
    expect(questionsToAskAgain(state).map(({ text }) => text)).toEqual(['Question 2?', 'Question 4?']);
    expect(again).toMatchObject({ schoolClass: { name: '4B' }, absent: [{ name: 'Eve' }], events: [] });
    expect(again.seats.map(({ name }) => name)).toEqual(['=1+1', '7-1', '007', '<b>']);
    expect(again.pupils.map(({ name }) => name)).toEqual(['=1+1', '7-1', '007', '<b>']);
  });

  test('a second go at a second go asks what was missed in it', () => {
    const second = played(unwrap(replayHosted(playAgain(state))), ['RRRR', 'RRR1']);
    expect(textsIn(playAgain(second))).toEqual(['Question 4?']);
  });

  test('follows a correction made on the podium', () => {
    const corrected = reportOf(after(state, { kind: 'correct', question: 4, seat: '2', response: 'right' }));
    expect(corrected.questions[3]).toMatchObject({ right: 2, commonest: { count: 1 } });
    expect(numbersAt(corrected, corrected.toAskAgain)).toEqual([2, 4]);
  });
});

test('there is no report before the end, and nothing to play again if nothing was missed', () => {
  const fresh = started(packOf(3), 2);
  expect(reportOf(fresh)).toBeNull();
  expect(playAgain(played(fresh, ['RR', 'RR', 'RR']))).toBeNull();
});

test('the hardest third never has a question that everyone had right', () => {
  const state = played(started(packOf(9), 2), ['RR', 'RR', 'RR', 'RR', 'R1', 'RR', 'RR', 'RR', 'RR']);
  expect(textsIn(playAgain(state))).toEqual(['Question 5?']);
});

test('a show in which every question was skipped has no figure', () => {
  const report = reportOf(after(started(packOf(3), 2), SKIP, SKIP, SKIP));
  expect(report).toMatchObject({ asked: 0, topics: [], hardestFirst: [], toAskAgain: [] });
});

test('a team’s answers stay the team’s, with its members beside them', () => {
  const record = recordOf(packOf(3), 1);
  record.seats[0].members = [{ name: 'Amy', playerId: 'amy' }, { name: 'Ben' }];
  const report = reportOf(played(unwrap(replayHosted(record)), ['R', '1', 'R']));
  expect(report.seatKind).toBe('team');
  expect(report.standings).toMatchObject([
    { name: 'Team 1', playerId: undefined, members: ['Amy', 'Ben'], right: 2, asked: 3 },
  ]);
});

test('0.5 and 1/2 are one wrong answer', () => {
  const asking = started({ ...QUIZ_OF_KINDS, only: [0] }, 3);
  const state = runUntil(after(asking, enter(0, '7'), enter(1, '0.5'), enter(2, '1/2')), isOver);
  expect(reportOf(state).questions[0].commonest).toEqual({ responses: ['0.5'], count: 2 });
});

test('a level’s sums are sorted into topics, and a fact counts in both of its tables', () => {
  const state = started({ ...QUIZ, only: [0, 1, 4, 5] }, 2, 1);
  expect(state.play.game.questions.map(({ text }) => text)).toEqual(['3 + 4', '10 − 3', '7 × 2', '70 ÷ 10']);
  const report = reportOf(played(state, ['RR', 'R1', '11', 'R1']));
  expect(report.topics.map(({ id, right, asked }) => [id, right, asked])).toEqual([
    ['times-2', 0, 2],
    ['times-7', 0, 2],
    ['divide-10', 1, 2],
    ['within-10', 3, 4],
  ]);
  expect(english.say(report.topics[1].name)).toBe('The 7 times table');
  expect(report.standings[0].missed.map(({ id }) => id)).toEqual(['times-2', 'times-7']);
});

describe('in the hot seat', () => {
  /** The first contestant misses question 2, and the second misses question 3. A third seat only watches. */
  function twoRuns(options, drawn) {
    const first = played(started({ ...options, way: 'hot-seat' }, 3), ['R', '1']);
    const second = unwrap(playHosted(first, { by: 'host', move: { kind: 'contestant', seat: '2', drawn } }));
    const missed = [first.play.game.questions[1].text, second.play.game.questions[2].text];
    return { state: played(second, [' R', ' R', ' 1']), missed };
  }

  test('each contestant is counted on their own questions', () => {
    const report = reportOf(twoRuns(QUIZ).state);
    expect(report.questions.map(({ question }) => question.number)).toEqual([1, 2, 1, 2, 3]);
    expect(report.standings.map(({ name, right, asked, isLate }) => [name, right, asked, isLate])).toEqual([
      ['Team 1', 1, 2, false],
      ['Team 2', 2, 3, false],
    ]);
  });

  test('both contestants’ misses at a level are played again, and again after that', () => {
    const { state, missed } = twoRuns(QUIZ);
    expect(textsIn(playAgain(state))).toEqual(missed);
    const second = played(unwrap(replayHosted(playAgain(state))), ['R', '1']);
    expect(textsIn(playAgain(second))).toEqual([missed[1]]);
  });

  test('so are their misses from different draws of a pack', () => {
    const { drawn } = packOf(8).source;
    const { state } = twoRuns(packOf(4), { ...drawn, questions: drawn.questions.slice(4) });
    expect(textsIn(playAgain(state))).toEqual(['Question 2?', 'Question 7?']);
  });

  test('a question that both missed is played again once', () => {
    const { drawn } = packOf(4).source;
    const [a, b, c, d] = drawn.questions;
    const { state } = twoRuns(packOf(4), { ...drawn, questions: [a, c, b, d] });
    expect(textsIn(playAgain(state))).toEqual(['Question 2?']);
  });
});
