import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enter, NEXT, QUIZ, quizOfLength } from '../../engine/hosting/hosted.test-support';
import { questionsOf } from '../../engine/hosting/questions';
import { hostMovesAt } from '../../engine/hosting/random-shows.test-support';
import { replayHosted } from '../../engine/hosting/rules';
import { hostedModeOf } from '../../engine/hosting/state';
import { mathsIn } from '../../engine/learning/answers';
import { DAY_MS } from '../../engine/learning/history';
import { answersIn } from '../../engine/records/answers';
import { unwrap } from '../../engine/result';
import { holdLesson, lessonRecord, practiseAlone } from '../class-report/lessons.test-support';
import { momentAt } from '../clock';
import { showsIn } from '../making.test-support';
import { launch, lockDatabase, relaunch } from '../saves.test-support';
import { send } from '../transfer.test-support';
import { migrate } from './migrations/migrate';
import { countAnswer } from './sql/answers';
import { Connection, withConnection } from './sql/connection';
import { RunningTotals } from './sql/running-totals';

const TOPIC = 'within-100';
const HOUR_MS = 3_600_000;

function withClass(names = ['Amy', 'Ben']) {
  const copy = launch();
  const schoolClass = copy.addClass('4B', names);
  return { copy, schoolClass, ids: schoolClass.pupils.map(({ id }) => id) };
}

const rowsOf = (copy, sql, ...values) => copy.storage.database.read((db) => db.all(sql, ...values));

const totalsIn = (db) => ({
  tallies: db.all('SELECT * FROM tallies'),
  knowledge: db.all('SELECT * FROM knowledge').map((row) => ({ ...row, met: JSON.parse(row.met) })),
});
const totalsOf = (copy) => copy.storage.database.read(totalsIn);

/** A pupil's answers in order, as 1 or 0, with an a after one that had help. */
const answersOf = (copy, playerId) =>
  rowsOf(copy, 'SELECT * FROM answers WHERE player_id = ? ORDER BY at', playerId)
    .map(({ is_right, is_aided }) => `${is_right}${is_aided ? 'a' : ''}`)
    .join(' ');

const starsOf = (copy, playerId) =>
  rowsOf(
    copy,
    `SELECT key FROM knowledge WHERE player_id = ? AND kind = 'step' AND learned_in NOT NULL`,
    playerId,
  ).length;

const turnOf = (copy) => ({ gameId: copy.hosted.forHost(false).id, turn: copy.hosted.forHost(false).turn });
const stateOf = (copy) => unwrap(copy.hosted.stateAt(turnOf(copy)));
const move = (copy, ...moves) =>
  moves.forEach((each) => copy.act(() => unwrap(copy.hosted.move(turnOf(copy), each))));
const undo = (copy) => copy.act(() => copy.hosted.undo(turnOf(copy)));
const open = (copy, id) => copy.act(() => unwrap(copy.hosted.show(id)));

function start(copy, record) {
  copy.act(() => unwrap(copy.hosted.start(record)));
  return turnOf(copy).gameId;
}

function playTo(copy, phase) {
  while (stateOf(copy).play.phase !== phase) move(copy, NEXT);
}

function reveal(copy, ...moves) {
  playTo(copy, 'choices');
  move(copy, ...moves);
  playTo(copy, 'reveal');
}

/** Counts every stored game and show again, in order of time, in a new database. It does not read the table of answers. */
function fromScratch(copy) {
  const solo = copy.stored('finished').flatMap(({ id, playerId, record, startedAt }) =>
    answersIn(record).map((answer) => ({
      id,
      playerId,
      answer,
      when: momentAt(startedAt + answer.turn * 1000),
    })),
  );
  const copies = showsIn(copy).map((game) => ({ ...game, state: unwrap(replayHosted(game.record)) }));
  const hosted = [...Map.groupBy(copies, ({ id }) => id.split('_')[0])].flatMap(([id, family]) => {
    const [{ state }] = family.sort((a, b) => b.playedAt - a.playedAt);
    const { startedAt } = state.record;
    const { questions } = hostedModeOf(state).report(state.play);
    return questions.flatMap(({ source, status, isAided, responses }, turn) =>
      state.seats.flatMap(({ playerId }, position) => {
        const given = responses[position];
        if (!playerId || status !== 'counted' || !given || given.response === 'none') return [];
        const answer = { ...mathsIn(source), turn, isRight: given.isRight, isAided };
        return { id, playerId, answer, when: { ...momentAt(startedAt), at: startedAt + turn } };
      }),
    );
  });
  return withConnection(new Connection(':memory:', { enableForeignKeyConstraints: false }), (db) => {
    migrate(db);
    const totals = new RunningTotals(db);
    for (const each of [...solo, ...hosted].sort((a, b) => a.when.at - b.when.at))
      countAnswer(db, each, each.answer, each.when, totals);
    totals.save();
    return totalsIn(db);
  });
}

test('a pupil’s own answers count as they are revealed, but no void or skipped question, absence or blank', () => {
  const { copy, schoolClass, ids } = withClass(['Amy', 'Ben', 'Cal']);
  start(copy, lessonRecord(schoolClass, { on: [TOPIC], length: 6, absent: ['Cal'] }));
  playTo(copy, 'choices');
  move(copy, enter(0, 'right'), enter(1, 'wrong'));
  expect(answersOf(copy, ids[0])).toBe('');
  playTo(copy, 'reveal');
  reveal(copy, { kind: 'fifty-fifty' }, enter(0, 'right'));
  reveal(copy, enter(0, 'wrong'), enter(1, 'right'));
  move(copy, { kind: 'void', question: 3, isVoid: true });
  playTo(copy, 'choices');
  move(copy, enter(0, 'wrong'), { kind: 'skip' });
  reveal(copy);
  move(copy, enter(1, 'wrong'), { kind: 'enter-rest', response: 'right' });

  const after = relaunch(copy);
  expect(ids.map((id) => answersOf(after, id))).toEqual(['1 1a 1', '0 0', '']);
  expect(rowsOf(after, 'SELECT sum(correct) AS correct, sum(asked) AS asked FROM tallies')).toEqual([
    { correct: 3, asked: 5 },
  ]);
  expect([after.stored('finished'), rowsOf(after, 'SELECT * FROM standings')]).toEqual([[], []]);
});

test('a team’s answers are nobody’s own, and a pack’s are stored without counting in Progress', () => {
  const { copy, schoolClass, ids } = withClass();
  holdLesson(copy, schoolClass, { on: [TOPIC], length: 3, inTeams: true }, () => true);
  expect(answersOf(copy, ids[0])).toBe('');
  holdLesson(
    copy,
    schoolClass,
    { on: quizOfLength(3).source, length: 3 },
    (_name, _question, index) => index > 0,
  );
  expect([answersOf(copy, ids[0]), totalsOf(copy)]).toEqual(['0 1 1', { tallies: [], knowledge: [] }]);
});

test('the hot seat counts for its pupil, with a lifeline as help and a jump as nothing', () => {
  const { copy, schoolClass, ids } = withClass();
  const options = { ...QUIZ, way: 'hot-seat' };
  const [first, second] = questionsOf(options, 1);
  start(copy, { ...lessonRecord(schoolClass, { on: [], length: 15 }), options });
  reveal(copy, enter(0, first.answer));
  reveal(copy, { kind: 'audience', votes: [1, 1, 1, 1] }, enter(0, second.answer));
  reveal(copy, { kind: 'jump' });
  expect(ids.map((id) => answersOf(copy, id))).toEqual(['1 1a', '']);
});

/** Five right answers on each of the topic's three steps, which a second day turns into three stars. */
function withStarsFromShowAndPractice() {
  const made = withClass();
  const { copy, schoolClass, ids } = made;
  const showId = holdLesson(copy, schoolClass, { on: [TOPIC], length: 15 }, () => true);
  copy.now += DAY_MS;
  practiseAlone(copy, ids[0], { on: [TOPIC], seed: 2 }, () => true);
  copy.now += DAY_MS;
  expect(starsOf(copy, ids[0])).toBe(3);
  return { ...made, showId };
}

test('a correction days later takes back a star that rested on it, and Undo gives it again', () => {
  const { copy, ids, showId } = withStarsFromShowAndPractice();
  const before = totalsOf(copy);
  open(copy, showId);
  // Two misses in ten leave the first step a lead of four, and a star needs five.
  move(copy, ...[1, 2].map((question) => ({ kind: 'correct', question, seat: '1', response: 'wrong' })));
  expect([starsOf(copy, ids[0]), totalsOf(copy)]).toEqual([2, fromScratch(copy)]);
  undo(copy);
  undo(copy);
  expect(totalsOf(copy)).toEqual(before);
});

test('a deleted show stops counting, here and on another computer, and an older export does not bring its stars back', async () => {
  const { copy, ids, showId } = withStarsFromShowAndPractice();
  const [before, other] = [totalsOf(copy), launch()];
  await send(copy, other);
  await send(copy, other);
  expect(totalsOf(other)).toEqual(before);

  const { key } = copy.delete('show', showId);
  await send(other, copy);
  await send(copy, other);
  for (const each of [copy, other])
    expect([starsOf(each, ids[0]), totalsOf(each)]).toEqual([0, fromScratch(copy)]);
  copy.act(() => unwrap(copy.recentlyDeleted.restore(key)));
  expect(totalsOf(copy)).toEqual(before);

  await copy.backups.backUp();
  unwrap(await copy.recentlyDeleted.erase({ entry: copy.delete('show', showId).key }));
  const inBackup = withConnection(new Connection(copy.backups.find(1).file), totalsIn);
  expect([totalsOf(copy), inBackup, answersOf(copy, ids[1])]).toEqual([totalsOf(other), totalsOf(other), '']);
});

test('a show that is played and repaired while the file is locked is counted once the file is free', () => {
  const { copy, schoolClass, ids } = withClass();
  start(copy, lessonRecord(schoolClass, { on: [TOPIC], length: 3 }));
  reveal(copy, enter(0, 'right'));
  const release = lockDatabase(copy.folder);
  reveal(copy, enter(0, 'right'));
  move(copy, { kind: 'correct', question: 1, seat: '1', response: 'wrong' });
  expect(copy.storage.database.isOnFile).toBe(false);
  release();
  copy.storage.save();
  const after = relaunch(copy);
  expect([answersOf(after, ids[0]), totalsOf(after)]).toEqual(['0 1', fromScratch(after)]);
});

const STEPS = [
  'question',
  'question',
  'move',
  'correct',
  'void',
  'undo',
  'practise',
  'day',
  'show',
  'reopen',
];
const RARE_STEPS = ['delete', 'restore', 'export', 'import'];

test('whatever happens to shows, Progress equals a count from scratch', { timeout: 120_000 }, async () => {
  const anyStep = fc.tuple(fc.constantFrom(...STEPS, ...STEPS, ...RARE_STEPS), fc.nat(1000));
  const anySteps = fc.array(anyStep, { minLength: 25, maxLength: 40 });
  const property = fc.asyncProperty(fc.constantFrom([TOPIC], ['times-2']), anySteps, async (on, steps) => {
    const { copy, schoolClass, ids } = withClass();
    const file = `${copy.folder}-export.zip`;
    const pick = (list, n) => list[n % list.length];
    // A repair of a question that has not been asked is refused, and changes nothing.
    const attempt = (each) => each && copy.act(() => copy.hosted.move(turnOf(copy), each));
    const show = (seed) => start(copy, lessonRecord(schoolClass, { on, length: 9, seed }));
    const actions = {
      show,
      question(n) {
        for (let presses = 0; presses < 5; presses++) {
          attempt(NEXT);
          attempt(enter(0, n % 7 === 0 ? 'wrong' : 'right'));
        }
        attempt({ kind: 'enter-rest', response: n % 2 ? 'wrong' : 'right' });
      },
      move: (n) => attempt(pick(hostMovesAt(stateOf(copy)), n)),
      correct: (n) =>
        attempt({
          kind: 'correct',
          question: 1 + (n % 4),
          seat: '1',
          response: pick(['wrong', 'right', 'none'], n),
        }),
      void: (n) => attempt({ kind: 'void', question: 1 + (n % 3), isVoid: n % 4 > 0 }),
      undo: (n) => Array.from({ length: 1 + (n % 4) }, () => undo(copy)),
      practise: (n) =>
        practiseAlone(copy, ids[Number(n % 5 === 0)], { on, seed: n }, (_q, index) => index !== n % 40),
      day: () => (copy.now += DAY_MS),
      reopen: (n) => showsIn(copy).length > 0 && open(copy, pick(showsIn(copy), n).id),
      delete: (n) => showsIn(copy).length > 0 && copy.delete('show', pick(showsIn(copy), n).id),
      restore: () => copy.deleted.forEach(({ key }) => copy.act(() => copy.recentlyDeleted.restore(key))),
      export: async () => unwrap(await copy.exportTo(file)),
      import: async () => unwrap(await copy.importFrom(file)),
    };
    const first = holdLesson(copy, schoolClass, { on, length: 15 }, () => true);
    open(copy, first);
    await actions.export();
    for (const [name, n] of steps) {
      copy.now += HOUR_MS;
      await actions[name](n);
      expect(totalsOf(copy)).toEqual(fromScratch(copy));
    }
    copy.stop();
  });
  await fc.assert(property, {
    seed: 1,
    numRuns: Number(process.env.PRIMETIME_TRIPS ?? 6),
    endOnFailure: true,
  });
});
