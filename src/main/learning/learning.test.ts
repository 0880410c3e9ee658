import { expect, test } from 'vitest';
import { answersIn } from '../../engine/records/answers';
import { millionaire } from '../../engine/millionaire/show';
import { LEVELS } from '../../engine/questions/syllabus';
import { LETTERS } from '../../engine/questions/question';
import { openGame } from '../../engine/records/played.test-support';
import { csvOf } from '../../csv/write-csv';
import { english } from '../../messages/words';
import { NEW_LEARNER } from '../../engine/learning/planner';
import { practiceOn } from '../../engine/millionaire/practice';
import { unwrap } from '../../engine/result';
import { launch, relaunch } from '../saves.test-support';
import { send } from '../transfer.test-support';
import { classSheet } from './class-sheet';
import { pupilsOf } from './learning';
import { firstReleasePractice } from '../storage/migrations/old-practice/first-release.test-support';

import { playLive, practiceOfNewPlayer, startLive } from '../../engine/millionaire/practice.test-support';

/** Plays a game from a list of moves. Each is `right`, `miss`, or any real move. */
function played(options, day, steps, seed = 1) {
  let state = startLive(options, seed);
  for (const step of steps) {
    const { answer } = state.questions[state.replies.length];
    const wrong = millionaire
      .view(state)
      .legalMoves.find((move) => LETTERS.includes(move) && move !== answer);
    state = playLive(state, { right: answer, miss: wrong }[step] ?? step);
  }
  return { record: state.record, day };
}

/** Stores the games in the order that `arrange` gives. Each is dated a minute after the one before. */
function having(games, arrange = (inOrder) => inOrder) {
  const copy = launch();
  const saved = games.map(({ record, day }, index) => ({
    ...openGame(`game-${index}`, ''),
    record,
    startedAt: new Date(2026, 2, day, 9, index).getTime(),
  }));
  copy.store(...arrange(saved));
  return copy;
}

/** Makes a game of the first release's practice, whose first question is the given fact. */
const asking = (fact, day, ...steps) => played(firstReleasePractice({ facts: [fact] }), day, steps);

/**
 * Answers a fact as a pattern says. "1 2 2!" is right on day 1, right on day 2, then a miss on day 2. A "?" is right
 * with a lifeline.
 */
const answering = (fact, days) =>
  days
    .split(' ')
    .map((each) =>
      asking(
        fact,
        parseInt(each),
        ...({ '!': ['miss'], '?': ['friend', 'right'] }[each.at(-1)] ?? ['right']),
      ),
    );

const needsOf = ({ progress }) =>
  progress.needsWork.map(({ shown, right, asked }) => `${english.say(shown)}: ${right}/${asked}`);
const starsOf = ({ topics }, id) => topics.find((topic) => topic.id === id).stars;

test.each([
  ['1', 'early'],
  ['1?', 'early'],
  ['1 2', 'early'],
  ['1 1 1', 'fair'],
  ['1 1 2', 'known'],
  ['1 2 2 2 2', 'known'],
  ['1 2 3?', 'fair'],
  ['1 2? 3 3', 'fair'],
  ['1! 1! 2 2 3', 'known'],
  ['1 2 3 3!', 'fair'],
  ['1! 1! 2', 'weak'],
])('after answers on days %s, a fact is %s, in whatever order they are stored', (days, mastery) => {
  const games = answering('7 × 8', days);
  const { progress } = having(games);
  expect(progress.tables.multiply[6][7].mastery).toBe(mastery);
  // An import can bring earlier answers after later ones.
  expect(having(games, (saved) => saved.toReversed()).progress).toEqual(progress);
});

test('a product is one fact either way round, and its division is another', () => {
  const { tables } = having([
    asking('7 × 8', 1, 'miss'),
    asking('8 × 7', 2, 'right'),
    asking('56 ÷ 7', 3, 'right'),
  ]).progress;
  expect([tables.multiply[6][7], tables.multiply[7][6]]).toMatchObject(Array(2).fill({ right: 1, asked: 2 }));
  expect([tables.divide[7][6].asked, tables.divide[6][7].asked]).toEqual([1, 0]);
});

test('six misses in seven come before one in one, and one slip on a large sum counts only against its step', () => {
  const games = [
    ...answering('58 + 84', '1! 1! 2! 2 3! 3! 4!'),
    asking('7 × 2', 5, 'miss'),
    asking('47 × 6', 5, 'miss'),
  ];
  const needs = needsOf(having(games));
  expect(needs.slice(0, 2).sort()).toEqual(['58 + 84: 1/7', 'sums that cross 100: 1/7']);
  expect(needs.slice(2)).toEqual(
    expect.arrayContaining(['7 × 2: 0/1', 'multiplying two digits by one: 0/1']),
  );
  expect(needs).not.toContain('47 × 6: 0/1');
});

test('Needs work goes by the latest answers', () => {
  const times = (count, answer) => Array(count).fill(answer).join(' ');
  expect(needsOf(having(answering('7 × 8', `${times(40, '1')} ${times(10, '2!')}`)))).toContain(
    '7 × 8: 2/12',
  );
  expect(needsOf(having(answering('7 × 8', `${times(8, '1!')} ${times(9, '2')} 3?`)))).toEqual([]);
});

test('a miss in a question of several steps is charged to no operation in it', () => {
  const copy = having([
    asking('3 + 4 × 5', 1, 'miss'),
    asking('8 + 5', 1, 'right'),
    asking('8 + 5', 2, 'right'),
  ]);
  expect(copy.progress.accuracy.filter(({ days }) => days.length > 0)).toEqual([
    {
      operation: 'add',
      days: [
        { date: '2026-03-01', right: 1, asked: 1 },
        { date: '2026-03-02', right: 1, asked: 1 },
      ],
    },
    { operation: 'other', days: [{ date: '2026-03-01', right: 0, asked: 1 }] },
  ]);
  expect([needsOf(copy), copy.progress.tables.multiply[3][4].asked]).toEqual([
    ['two operations in the right order: 0/1'],
    0,
  ]);
});

test.each(LEVELS)('every answer at %s counts towards a step of a topic', (mode) => {
  const answers = Array.from({ length: 100 }, (_, seed) =>
    answersIn(played({ mode }, 1, Array(15).fill('right'), seed).record),
  ).flat();
  expect(answers).toHaveLength(1500);
  expect(
    answers
      .filter(({ learnables }) => !learnables.some(({ kind }) => kind === 'step'))
      .map(({ text }) => text),
  ).toEqual([]);
});

test('a jumped question does not count, and Classic earns no star', () => {
  const copy = having([
    played({ mode: 'expert' }, 1, ['right', 'jump', 'miss']),
    played({ mode: 'classic', rng: 'libc++' }, 1, ['right']),
  ]);
  const total = (tallies) => tallies.reduce((sum, { asked }) => sum + asked, 0);
  expect([total(copy.progress.accuracy.flatMap(({ days }) => days)), total(copy.topics)]).toEqual([3, 2]);
});

test('only a first try counts, even if the game is left before the second', () => {
  const options = practiceOfNewPlayer(['rounding']);
  const { topics } = having([played(options, 1, ['miss', 'right', 'right', 'miss'])]);
  expect(topics.find(({ id }) => id === 'rounding')).toMatchObject({ right: 1, asked: 3 });
});

test('a game that does not replay is left out', () => {
  const game = played({ mode: 'junior' }, 1, ['miss']);
  game.record.moves.push('A');
  expect(having([game]).progress).toEqual(having([]).progress);
});

test('an answer counts once, for the day on which it is given', () => {
  const copy = launch();
  const options = firstReleasePractice({ operations: ['add'] });
  copy.start({ show: 'millionaire', options });
  copy.play(2);
  copy.now += 86_400_000;
  copy.play(3);
  expect(copy.progress.accuracy[0].days).toMatchObject([
    { date: '2027-03-01', asked: 2 },
    { date: '2027-03-02', asked: 3 },
  ]);
});

test('Progress names the hardest step that is known now, and the one that needs work', () => {
  const { secure, next } = having([
    ...answering('9 − 4', '1 1 1 2 2'),
    ...answering('2 + 2', '1 1 2 2 2'),
    ...answering('8 + 5', '1! 2! 2'),
  ]).progress;
  expect([secure, next.step, next.topicName].map((words) => english.say(words))).toEqual([
    'taking away within 10',
    'adding across ten',
    'Add and take away within 20',
  ]);
});

test('a star is never taken away, by a miss or by an export and an import', async () => {
  const games = answering('9 − 4', '1 1 1 2 2 3! 3!');
  const home = having(games);
  expect([starsOf(home, 'within-10'), home.progress.secure]).toEqual([[false, false, true], null]);
  // In this order the answers never make a run of three.
  const isGame = (line) => line.startsWith('{"kind":"game"');
  const change = (text) => {
    const lines = text.split('\n');
    const games = lines.filter(isGame);
    return lines.map((line) => (isGame(line) ? games.pop() : line)).join('\n');
  };
  const school = launch();
  await send(home, school, { change });
  expect(starsOf(school, 'within-10')).toEqual([false, false, true]);
});

test('a step of a table earns its star when its last fact is known, in whichever table that is asked', () => {
  const rows = (...numbers) => numbers.flatMap((row) => answering(`${row} × 7`, '1 1 2'));
  expect(starsOf(having([...rows(1, 2, 3, 4, 5), ...answering('6 × 7', '1 1 1')]), 'times-7')).toEqual([
    false,
    false,
    false,
  ]);
  const copy = having([...rows(1, 2, 3, 4, 5), ...answering('7 × 6', '1 1')]);
  const focus = { on: 'needs', needs: [{ topic: 'times-6', step: 1, fact: '(6×7)' }] };
  const { record } = played(practiceOn(focus, 1, NEW_LEARNER), 2, ['right']);
  copy.store({ ...openGame('last', ''), record, startedAt: new Date(2026, 2, 3).getTime() });
  expect([starsOf(copy, 'times-7'), starsOf(copy, 'times-6')]).toEqual([
    [true, false, false],
    [false, false, false],
  ]);
});

test('a star that an earlier release gave on easier terms stays, through an export and an import', async () => {
  const home = having(answering('3 × 7', '1 1 2'));
  home.act(() =>
    home.storage.database.write((db) =>
      db.run(`UPDATE knowledge SET learned_in = 'game-2' WHERE key = 'times-7/0'`),
    ),
  );
  home.practise(['times-7']);
  home.play();
  const school = launch();
  await send(home, school);
  expect([starsOf(home, 'times-7')[0], starsOf(school, 'times-7')[0]]).toEqual([true, true]);
});

test('a Practice that is resumed counts each earlier answer once', () => {
  const copy = launch();
  const { id } = copy.practise(['within-100']);
  const answerRight = (on) => {
    const { record } = unwrap(on.games.find(id));
    on.act(() => unwrap(on.games.move(id, record.moves.length, record.options.asked.at(-1).answer)));
  };
  answerRight(copy);
  const next = relaunch(copy);
  next.act(() => next.games.show(id));
  answerRight(next);
  answerRight(next);
  // It takes three right answers to pass a step.
  expect(unwrap(next.games.find(id)).record.options.asked.map(({ teaches }) => teaches.step)).toEqual([
    0, 0, 0, 1,
  ]);
});

test('Practice on what needs work is on that again when it is played again, and on the level if nothing does', () => {
  const focusOf = (copy, source, replace) => {
    const { game, inTheWay } = copy.act(() => unwrap(copy.games.start(source, replace)));
    if (inTheWay) return focusOf(copy, source, inTheWay.id);
    return { id: game.id, ...unwrap(copy.games.find(game.id)).record.options.focus };
  };
  const source = { from: 'practice', topics: [], needsWork: true };
  expect(focusOf(launch(), source).on).toBe('level');
  const copy = having(answering('7 × 8', '1! 2!'));
  const { id, needs } = focusOf(copy, source);
  expect(needs.map(({ fact }) => fact)).toEqual(['(7×8)']);
  expect(focusOf(copy, { from: 'again', gameId: id }).needs).toEqual(needs);
});

test('any finished game keeps the streak going', () => {
  const copy = launch();
  const streaks = [
    () => copy.start(),
    () => copy.practise([]),
    () => copy.start({ show: 'millionaire', options: { mode: 'junior' } }),
  ].map((start) => {
    start();
    copy.play();
    copy.now += 86_400_000;
    return copy.lobby.streak;
  });
  copy.now += 86_400_000;
  expect([...streaks, copy.lobby.streak]).toEqual([1, 2, 3, 0]);
});

test('the first release’s level and tables for practice still count', () => {
  const copy = launch();
  copy.players.remember({
    practice: { level: 'junior', operations: ['add', 'multiply'], tables: [1, 6, 7] },
  });
  expect(copy.lobby.ticked).toEqual(['times-6', 'times-7']);
  expect(copy.practise([]).record.options.focus.level).toBe('junior');
});

test('today’s challenge stays at the player’s level while they play on a pack', () => {
  const copy = launch();
  expect(copy.lobby.level).toBeNull();
  copy.players.remember({ level: 'starter' });
  copy.players.remember({ millionaire: { mode: 'pack', packId: 'bees' } });
  expect(copy.lobby).toMatchObject({
    level: 'starter',
    shows: { millionaire: { challenge: 'millionaire/starter-2' } },
  });
});

test('a class’s sheet has only its own pupils and topics, and a name that looks like a formula stays text', () => {
  const copy = having(answering('9 − 4', '1 1 1 2 2 3!'));
  copy.addClass('4B', ['Chan, "Amy"', '=SUM(A1)']);
  copy.addClass('5A', ['Zoe']);
  const [first, second] = copy.classes.list.map(({ id }) => id);
  const sheetOf = (classId) =>
    Buffer.from(
      csvOf(
        classSheet(
          copy.storage.database.read((db) => pupilsOf(db, classId)),
          english,
        ),
      ),
    )
      .toString()
      .split('\r\n');
  const headings =
    '\ufeffName,Add and take away within 10: stars,Add and take away within 10: right,Add and take away within 10: asked';
  expect(sheetOf(null)).toEqual([headings, 'Player,1,5,6', '']);

  copy.act(() => copy.classes.edit(first, { kind: 'add-player', playerId: copy.players.current.id }));
  expect(sheetOf(first)).toEqual([headings, "'=SUM(A1),0,0,0", '"Chan, ""Amy""",0,0,0', 'Player,1,5,6', '']);
  expect(sheetOf(second)).toEqual(['\ufeffName', 'Zoe', '']);
  expect(sheetOf(null)).toEqual(['\ufeffName', '']);
});
