import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { enter, NEXT } from '../../engine/hosting/hosted.test-support';
import { playAgain } from '../../engine/hosting/play-again';
import { USUAL_PLAN } from '../../engine/hosting/plan';
import { reportOf } from '../../engine/hosting/report';
import { replayHosted } from '../../engine/hosting/rules';
import { hostedModeOf } from '../../engine/hosting/state';
import { LETTERS } from '../../engine/questions/question';
import { QUIZ_MODES } from '../../engine/questions/quiz/bank';
import { newRecord } from '../../engine/records/record';
import { unwrap } from '../../engine/result';
import { readBank } from '../../quiz-bank/read-bank';
import { scoreRows } from '../games/score-rows';
import { changePlan, numbered } from '../making.test-support';
import { launch, relaunch } from '../saves.test-support';
import { askedOfQuiz } from '../storage/sql/quiz';
import { send } from '../transfer.test-support';
import { sheetsFor } from '../worksheet/sheets';

const BANK = readBank('out/quiz', 'en');
const quiz = (mode = 'quiz-adults', more = {}) => ({
  show: 'millionaire',
  options: { mode, subjects: [], ...more },
});
const drawnIn = (copy, { id }) => unwrap(copy.games.find(id)).record.options.questions;
const idsIn = (questions) => questions.map(({ id }) => id);
const askedOn = (copy) => idsIn(copy.storage.database.read(askedOfQuiz));
const sharedBy = (some, others) => some.filter((id) => others.includes(id));

/** Answers right until that many are answered, in one action, and gives the questions that were drawn. */
function climb(copy, setup, count = Infinity) {
  let game = copy.start(setup);
  const { options } = unwrap(copy.games.find(game.id)).record;
  const drawn = options.questions ?? options.drawn.questions;
  copy.act(() => {
    for (const { right } of drawn.slice(0, count)) {
      copy.now += 1000;
      const letter = LETTERS[game.view.current.choices.findIndex(({ text }) => text === right)];
      game = unwrap(copy.games.move(game.id, game.turn, letter));
    }
  });
  return drawn;
}

const withdraw = (copy) => copy.play(1, copy.games.current.view.legalMoves.indexOf('withdraw'));
const speak = (copy, language) => copy.storage.settings.change({ language });

test.each(QUIZ_MODES)(
  'forty full games of %s, among four players in two languages, repeat no question',
  (mode) => {
    let copy = launch();
    for (const name of ['Ana', 'Bo', 'Cy', 'Di']) copy.addPlayer(name);
    const family = copy.players.list.slice(-4);
    const asked = [];
    for (let game = 0; game < 40; game++) {
      if (game === 20) speak((copy = relaunch(copy)), 'es');
      copy.act(() => copy.players.switchTo(family[game % 4].id));
      asked.push(...idsIn(climb(copy, quiz(mode))));
    }
    expect(copy.gamesByName).toMatchObject({ Ana: 10, Bo: 10, Cy: 10, Di: 10 });
    expect(new Set(asked).size).toBe(40 * 15);
  },
);

test('a question comes back only when its grade has run out, and then the oldest is first', () => {
  const copy = launch();
  const games = Array.from({ length: 12 }, () => climb(copy, quiz('quiz-children', { subjects: ['food'] })));
  for (const grade of [1, 2, 3]) {
    const { length } = BANK.filter((each) => each.subject === 'food' && each.grade === grade);
    const lastAsked = new Map();
    for (const game of games.map((drawn) => idsIn(drawn.filter((each) => each.grade === grade)))) {
      const repeats = game.filter((id) => lastAsked.has(id));
      expect(repeats).toHaveLength(Math.max(0, 5 - (length - lastAsked.size)));
      expect(repeats.toSorted()).toEqual([...lastAsked.keys()].slice(0, repeats.length).sort());
      for (const id of game) lastAsked.delete(id);
      for (const id of game) lastAsked.set(id, true);
    }
    expect([lastAsked.size, length < 5 * games.length]).toEqual([length, true]);
  }
});

test('an open game keeps its questions from everyone else, and gives back those that it never reaches', () => {
  const copy = launch();
  const onFood = quiz('quiz-adults', { subjects: ['food'] });
  const first = idsIn(climb(copy, onFood, 2));
  const { id } = copy.games.current;
  const others = ['Ana', 'Bo'].flatMap(
    (name) => (copy.addPlayer(name), idsIn(drawnIn(copy, copy.start(onFood)))),
  );
  expect(new Set([...first, ...others]).size).toBe(45);

  copy.games.show(id);
  withdraw(copy);
  expect(sharedBy(first, askedOn(copy))).toEqual(first.slice(0, 3));
  const top = BANK.filter(({ subject, grade }) => subject === 'food' && grade === 5);
  copy.addPlayer('Cy');
  const later = Array.from({ length: Math.ceil((top.length - 6) / 3) }, () =>
    idsIn(climb(copy, onFood)),
  ).flat();
  expect(later).toEqual(expect.arrayContaining(first.slice(-3)));
});

test('a typed seed gives everyone the same game, in any language, and the same as its worksheet', () => {
  const [used, fresh] = [launch(), launch()];
  const seeded = (copy) =>
    drawnIn(copy, copy.act(() => unwrap(copy.games.start({ from: 'seed', seed: '9', setup: quiz() }))).game);
  const expected = seeded(used);
  withdraw(used);
  climb(used, quiz());
  expect(seeded(used)).toEqual(expected);
  const [sheet] = unwrap(
    sheetsFor({ source: { from: 'quiz', ...quiz().options }, count: 15, versions: 1 }, 9, used),
  );
  expect(sheet.questions.map(({ text }) => text)).toEqual(expected.map(({ text }) => text));
  speak(fresh, 'zh-Hant');
  const inChinese = seeded(fresh);
  expect(idsIn(inChinese)).toEqual(idsIn(expected));
  expect(inChinese[0].text).toMatch(/\p{Script=Han}/u);
});

test('what was asked travels in an export, is joined in a merge, and outlasts an erased player', async () => {
  const [home, away] = [launch(), launch()];
  home.addPlayer('Ana');
  const asked = [...new Set([home, away].flatMap((copy) => idsIn(climb(copy, quiz()))))].sort();
  await send(away, home);
  const ana = home.players.list.find(({ name }) => name === 'Ana');
  unwrap(await home.recentlyDeleted.erase({ entry: home.delete('player', ana.id).key }));
  expect(askedOn(home)).toEqual(asked);
  expect(sharedBy(idsIn(climb(home, quiz())), asked)).toEqual([]);
});

test('each mode has its own top ten and best, and none of it counts as maths', () => {
  const copy = launch();
  climb(copy, quiz('quiz-adults'));
  climb(copy, quiz('quiz-children', { subjects: ['space'] }), 5);
  expect(withdraw(copy).result).toMatchObject({ rank: 1, code: null, gains: { newBest: 'table' } });
  expect(climb(copy, quiz('quiz-children', { short: true }))).toHaveLength(7);
  const tables = QUIZ_MODES.map((mode) => scoreRows(copy, quiz(mode), true).map(({ winnings }) => winnings));
  expect(tables).toEqual([[8000_00], [1_000_000_00]]);
  const bestOn = (mode) => (
    copy.act(() => copy.players.remember({ quiz: quiz(mode).options, playsQuiz: true })),
    copy.lobby.quiz.best
  );
  expect(QUIZ_MODES.map(bestOn)).toEqual([8000_00, 1_000_000_00]);
  expect(copy.lobby.shows.millionaire).toMatchObject({ best: 0, challenge: 'millionaire/standard' });
  expect(copy.storage.database.read((db) => db.all('SELECT * FROM answers'))).toEqual([]);
});

test('no answer or later question is shown before its time, and questions sent by a window are never used', () => {
  const copy = launch();
  const planted = BANK.slice(0, 3).map((question) => ({ ...question, text: 'Planted' }));
  const game = copy.start(quiz('quiz-adults', { questions: planted }));
  const [first, ...later] = drawnIn(copy, game);
  const shown = JSON.stringify([game, copy.lobby]);
  const secrets = [
    'Planted',
    first.id,
    first.explanation,
    ...later.flatMap(({ explanation, picture }) => [explanation, picture?.file]),
  ];
  expect([later.length, secrets.filter((secret) => secret && shown.includes(secret))]).toEqual([14, []]);
});

describe('pictures', () => {
  const onGeography = quiz('quiz-adults', { subjects: ['geography'] });
  const picturesIn = (copy) =>
    Array.from({ length: 6 }, () => drawnIn(copy, copy.start(onGeography)))
      .flat()
      .flatMap(({ picture }) => picture?.file ?? []);

  test('are stored like any other, and travel with their games', async () => {
    const [home, away] = [launch(), launch()];
    const files = picturesIn(home);
    await send(home, away);
    expect(files).not.toEqual([]);
    expect(files.filter((file) => !away.media.read(file))).toEqual([]);
  });

  test('are not asked about if they cannot be stored', () => {
    const copy = launch();
    fs.writeFileSync(path.join(copy.folder, 'media'), 'A file in the folder’s place');
    expect(picturesIn(copy)).toEqual([]);
  });
});

describe('a hosted show', () => {
  const stateOf = (copy) => copy.hosted.current.state;
  const at = (copy) => ({ gameId: copy.hosted.current.id, turn: stateOf(copy).turn });
  const move = (copy, hostMove) => copy.act(() => unwrap(copy.hosted.move(at(copy), hostMove)));
  function host(copy, plan) {
    copy.act(() =>
      unwrap(copy.desk.start({ ...USUAL_PLAN, from: 'quiz', quiz: quiz().options, ...plan }, 1)),
    );
    return stateOf(copy).record.options.source.questions;
  }
  /** The seat gets every question wrong, until the show is over. */
  function missAll(copy, seat = stateOf(copy).seats[0].id) {
    while (stateOf(copy).play.phase !== 'over') {
      const { phase, game } = stateOf(copy).play;
      if (phase === 'choices') {
        const response = game.questions[game.replies.length].answer === 'A' ? 'B' : 'A';
        move(copy, { ...enter(0, response), seat });
      }
      move(copy, NEXT);
    }
  }

  test('shares the computer’s memory with solo games, and reports by subject', () => {
    const copy = launch();
    const solo = idsIn(climb(copy, quiz()));
    const long = idsIn(host(copy, { length: 50 }));
    const short = host(copy, { length: 4 });
    missAll(copy);
    const after = idsIn(climb(copy, quiz()));
    expect(new Set([...solo, ...long, ...idsIn(short), ...after]).size).toBe(15 + 50 + 4 + 15);
    expect([sharedBy(idsIn(short), askedOn(copy)).length, sharedBy(long, askedOn(copy)).length]).toEqual([
      4, 1,
    ]);
    expect(
      reportOf(stateOf(copy))
        .topics.map(({ name }) => name.id)
        .sort(),
    ).toEqual([...new Set(short.map(({ subject }) => `quiz.subject.${subject}`))].sort());
  });

  test('gives each contestant in the hot seat new questions, and can ask their misses again', () => {
    const copy = launch();
    host(copy, { way: 'hot-seat', contestant: 'Ana' });
    missAll(copy);
    for (const name of ['Bo', 'Cy', 'Di']) {
      copy.act(() => unwrap(copy.hosted.seatContestant(at(copy), { by: 'name', name }, copy.library, 1)));
      missAll(copy, stateOf(copy).seats.at(-1).id);
    }
    const { questions } = hostedModeOf(stateOf(copy)).report(stateOf(copy).play);
    const missed = questions.map(({ source }) => source.key);
    expect(missed.toSorted()).toEqual(askedOn(copy).map((id) => `quiz/${id}`));
    expect(new Set(missed).size).toBe(4);
    const again = unwrap(replayHosted(playAgain(stateOf(copy))));
    expect(again.play.game.questions.map(({ key }) => key)).toEqual(missed.slice(0, 2));
  });
});

describe('a starter pack from an earlier release', () => {
  const onScience = { show: 'millionaire', options: { mode: 'pack', packId: 'starter-science' } };

  test('gives way to its subject, for a player and for a host', () => {
    const before = launch();
    before.act(() => before.players.remember({ level: 'junior' }));
    before.act(() => before.players.remember({ millionaire: onScience.options }));
    changePlan(before, { from: 'pack', packId: 'starter-geography' });
    const copy = relaunch(before);
    expect(copy.lobby).toMatchObject({
      packs: [],
      quiz: { isChosen: true, options: { mode: 'quiz-children', subjects: ['science'] } },
      shows: { millionaire: { chosen: { variant: 'millionaire/junior' } } },
    });
    expect(copy.desk.lobby.plan).toMatchObject({ from: 'quiz', quiz: { subjects: ['geography'] } });
    changePlan(copy, { quiz: quiz().options });
    expect(copy.desk.lobby.plan.quiz.subjects).toEqual([]);
  });

  test('keeps its open game and its top ten, and is played again as the Quiz', () => {
    const copy = launch();
    const drawn = { title: 'Science', edition: 1, questions: numbered(3) };
    const record = newRecord({ ...onScience, options: { ...onScience.options, drawn } }, 1);
    copy.store({ id: 'old', origin: { kind: 'random' }, startedAt: copy.now, playingMs: 0, record });
    expect(copy.lobby.quiz.earlierPacks).toEqual([]);
    const { view } = unwrap(copy.games.show('old'));
    copy.play(
      1,
      view.current.choices.findIndex(({ text }) => text === 'Right 0'),
    );
    withdraw(copy);
    const [table, ...others] = copy.lobby.quiz.earlierPacks;
    expect([table.pack.title, others]).toEqual(['Science', []]);
    expect(scoreRows(copy, table.setup, true)).toMatchObject([{ gameId: 'old', isPackEditedSince: false }]);
    const { game } = copy.act(() => unwrap(copy.games.start({ from: 'again', gameId: 'old' })));
    expect(new Set(drawnIn(copy, game).map(({ subject }) => subject))).toEqual(new Set(['science']));
  });
});
