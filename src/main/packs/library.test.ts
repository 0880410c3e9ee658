import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, readinessOf } from '../../engine/questions/packs/pack';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { scoreRows } from '../games/score-rows';
import { eventually, launch, lockDatabase, relaunch } from '../saves.test-support';
import { packOf } from '../storage/sql/packs';
import { STARTER_PACKS } from './starter-packs';

const numbered = (count) =>
  Array.from({ length: count }, (_, n) => ({
    text: `Question ${n}?`,
    right: `Right ${n}`,
    wrong: [`Wrong ${n}`, 'Never', 'Nope'],
    explanation: `Because ${n}.`,
  }));
const setupFor = (packId, mode = 'pack') => ({ show: 'millionaire', options: { mode, packId } });
function addTo(copy, questions, title = 'Bees') {
  const edit = copy.library.editToAdd({ title, order: 'keep', questions });
  copy.act(() => copy.library.edit(edit));
  return edit.packId;
}
const questionsOf = (copy, packId) => packOf(unwrap(copy.library.open(packId))).questions;

function rewrite(copy, packId, text) {
  const [first] = unwrap(copy.library.open(packId)).entries;
  const put = [{ ...first, question: { ...first.question, text } }];
  copy.act(() => copy.library.edit({ packId, title: 'Bees', put }));
}

describe.each(STARTER_PACKS)('$title', ({ id, entries }) => {
  test('has 45 different finished questions, 15 of each difficulty, each with three wrong answers and a reason', () => {
    const questions = entries.map(({ question }) => question);
    expect(new Set(questions.map(({ text }) => text)).size).toBe(45);
    for (const level of DIFFICULTIES)
      expect(questions.filter(({ difficulty }) => difficulty === level)).toHaveLength(15);
    for (const question of questions)
      expect([
        readinessOf(question),
        new Set([question.right, ...question.wrong]).size,
        Boolean(question.explanation),
      ]).toEqual(['full', 4, true]);
  });

  test('cannot be changed', () => {
    const copy = launch();
    expect(copy.library.edit({ packId: id, title: 'Mine' }).ok).toBe(false);
  });
});

test('editing or deleting a pack never changes a game, open or finished', () => {
  const before = launch();
  const packId = addTo(before, numbered(5));
  const { id, view } = before.start(setupFor(packId));
  rewrite(before, packId, 'Changed?');
  before.act(() => before.library.delete(packId));
  const copy = relaunch(before);
  expect(unwrap(copy.games.show(id))).toMatchObject({ view, pack: { title: 'Bees' } });
  expect(copy.play().result).toMatchObject({ code: null });
  expect(english.say(copy.games.start({ from: 'again', gameId: id }).reason)).toBe(
    'That pack is no longer here.',
  );
});

test('no answer, explanation or later question is shown before its time, and a sent one is never used', () => {
  const copy = launch();
  const setup = setupFor(addTo(copy, numbered(5)));
  const planted = {
    title: '',
    edition: 1,
    questions: numbered(3).map((question) => ({ ...question, text: 'Planted' })),
  };
  const game = copy.start({ ...setup, options: { ...setup.options, drawn: planted } });
  expect(game.view.lifelines).toHaveLength(4);
  expect(JSON.stringify([game, copy.lobby])).not.toMatch(/Planted|Because|Question [1-4]|"answer"|"right"/);
});

test('each pack has its own top ten, which notes an edit since, and none counts as a personal best', () => {
  const copy = launch();
  const [bees, wasps] = ['Bees', 'Wasps'].map((title) => addTo(copy, numbered(3), title));
  const playOn = (packId, mode?) => {
    let game = copy.start(setupFor(packId, mode));
    while (!game.result)
      game = copy.play(
        1,
        game.view.current.choices.findIndex(({ text }) => text.startsWith('Right')),
      );
    return game.result;
  };
  const { gains, winnings } = playOn(bees);
  expect(gains.newBest).toBe('table');
  // Home's best is for whatever its Play button would start.
  const bestOn = (packId) => {
    copy.act(() => copy.players.remember({ millionaire: setupFor(packId).options }));
    return copy.lobby.shows.millionaire.best;
  };
  expect([bestOn(bees), bestOn(wasps)]).toEqual([winnings, 0]);
  playOn(bees, 'pack-practice');
  copy.act(() => copy.library.edit({ packId: bees, title: 'Renamed' }));
  const edits = (packId, everyone) =>
    scoreRows(copy, setupFor(packId), everyone).map((row) => row.isPackEditedSince);
  expect([edits(bees, true), edits(wasps, true)]).toEqual([[false], []]);
  rewrite(copy, bees, 'Changed?');
  playOn(bees);
  expect([edits(bees, true).sort(), edits(bees, false).sort()]).toEqual(Array(2).fill([false, true]));
  expect(copy.lobby.totals.millionaire).toEqual({ games: 3, ranked: 0, best: 0, winnings: 0 });
});

test('a player gets the questions that they have not met, unless the seed is typed', () => {
  const copy = launch();
  const packId = addTo(copy, numbered(30));
  const firstOf = (game) => game.view.current.text;
  copy.start(setupFor(packId, 'pack-practice'));
  copy.play(4);
  expect(firstOf(copy.start(setupFor(packId)))).toBe('Question 4?');
  expect(firstOf(unwrap(copy.games.start({ from: 'seed', seed: '1', setup: setupFor(packId) })).game)).toBe(
    'Question 0?',
  );
  copy.addPlayer('Ola');
  expect(firstOf(copy.start(setupFor(packId)))).toBe('Question 0?');
});

test('a remembered pack is not today’s challenge, and gives way once it is too short to play', () => {
  const copy = launch();
  const packId = addTo(copy, numbered(3));
  copy.act(() => copy.players.remember({ millionaire: { mode: 'pack', packId } }));
  expect(copy.lobby.shows.millionaire.chosen.pack).toEqual({ id: packId, title: 'Bees' });
  expect(unwrap(copy.games.start({ from: 'challenge', show: 'millionaire' })).game.variant).toBe(
    'millionaire/standard',
  );
  rewrite(copy, packId, '');
  expect(copy.lobby).toMatchObject({
    shows: { millionaire: { chosen: { variant: 'millionaire/standard' } } },
  });
  expect(copy.lobby.packs[0]).toMatchObject({ questions: 3, playable: 2 });
  expect(english.say(copy.games.start({ from: 'random', setup: setupFor(packId) }).reason)).toContain(
    'needs 3 finished',
  );
});

test('edits made while the database is locked are all saved when it is free', async () => {
  const before = launch();
  const packId = addTo(before, numbered(4));
  const copy = relaunch(before);
  const [first, second] = unwrap(copy.library.open(packId)).entries;
  const unlock = lockDatabase(copy.folder);
  const put = [{ ...first, question: { ...first.question, text: 'Changed?' } }];
  copy.act(() => copy.library.edit({ packId, title: 'Bees', put, remove: [second.id] }));
  expect(english.say(copy.library.open(packId).reason)).toContain('cannot be read just now');
  unlock();
  await eventually(() => expect(copy.storage.isSaved).toBe(true));
  expect(questionsOf(copy, packId).map(({ text }) => text)).toEqual([
    'Changed?',
    'Question 2?',
    'Question 3?',
  ]);
  expect(copy.lobby.packs[0].playable).toBe(3);
});

test('the search looks in titles, questions and right answers, and takes % as text', () => {
  const copy = launch();
  const [bees, sums] = [
    addTo(copy, numbered(3)),
    addTo(copy, [{ text: 'Half?', right: '50%', wrong: [] }], 'Sums'),
  ];
  const own = (text) => copy.library.search(text).filter((id) => !id.startsWith('starter'));
  expect(['BEES', 'question 2', '%', 'Nope'].map(own)).toEqual([[bees], [bees], [sums], []]);
});

describe('in the app’s own export', () => {
  async function send(from, to, change = (text) => text) {
    const file = `${from.folder}.json`;
    await from.exportTo(file);
    fs.writeFileSync(file, change(fs.readFileSync(file, 'utf8')));
    return unwrap(await to.importFrom(file));
  }

  test('packs travel whole, whatever their text, and only once', async () => {
    const text = fc.string({ unit: 'binary', maxLength: 8 });
    const question = fc.record(
      { text, right: text, wrong: fc.array(text, { maxLength: 7 }) },
      { noNullPrototype: true },
    );
    const packs = fc.sample(fc.array(question, { maxLength: 6 }), { seed: 13, numRuns: 30 });
    const [home, school] = [launch(), launch()];
    const ids = packs.map((questions) => addTo(home, questions));
    expect([(await send(home, school)).packs, (await send(home, school)).packs]).toEqual([30, 0]);
    expect(ids.map((id) => questionsOf(school, id))).toEqual(packs);
    expect(school.lobby.packs).toEqual(home.lobby.packs);
  });

  test('a pack that differs comes in beside the one that is here', async () => {
    const [home, school] = [launch(), launch()];
    const packId = addTo(home, numbered(3));
    await send(home, school);
    rewrite(home, packId, 'Changed?');
    expect([(await send(home, school)).packs, (await send(home, school)).packs]).toEqual([1, 0]);
    const [newer, older] = school.lobby.packs;
    expect([newer, older].map(({ id, title }) => [title, questionsOf(school, id)[0].text])).toEqual([
      ['Bees 2', 'Changed?'],
      ['Bees', 'Question 0?'],
    ]);
  });

  test('a pack past the limit is left out, and named', async () => {
    const [home, school] = [launch(), launch()];
    addTo(home, numbered(3));
    addTo(home, numbered(3), 'Wasps');
    const { packs, leftOut } = await send(home, school, (text) => {
      const data = JSON.parse(text);
      data.packs[0].questions = numbered(20_001);
      return JSON.stringify(data);
    });
    expect([packs, english.sayAll(leftOut)]).toEqual([
      1,
      '“Bees” has more than the 20,000 questions that a pack can hold.',
    ]);
  });

  test('one damaged question costs no other', async () => {
    const [home, school] = [launch(), launch()];
    const packId = addTo(home, numbered(3));
    const { leftOut } = await send(home, school, (text) => text.replace('"Right 1"', '1'));
    expect([english.sayAll(leftOut), questionsOf(school, packId).length]).toEqual([
      'Question 2 of “Bees” is damaged.',
      2,
    ]);
  });
});
