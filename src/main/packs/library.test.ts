import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { scoreRows } from '../games/score-rows';
import { eventually, launch, lockDatabase, relaunch } from '../saves.test-support';
import { addPack, editQuestion, numbered, packQuestionsIn } from '../making.test-support';
import { send } from '../transfer.test-support';

const setupFor = (packId, mode = 'pack') => ({ show: 'millionaire', options: { mode, packId } });
const rewrite = (copy, packId, text) => editQuestion(copy, packId, 0, { text });

test('editing or deleting a pack never changes a game, open or finished', () => {
  const before = launch();
  const packId = addPack(before, numbered(5));
  const { id, view } = before.start(setupFor(packId));
  rewrite(before, packId, 'Changed?');
  before.delete('pack', packId);
  const copy = relaunch(before);
  expect(unwrap(copy.games.show(id))).toMatchObject({ view, pack: { title: 'Bees' } });
  expect(copy.play().result).toMatchObject({ code: null });
  expect(english.say(copy.games.start({ from: 'again', gameId: id }).reason)).toBe(
    'That pack is no longer here.',
  );
});

test('no answer, explanation or later question is shown before its time, and a sent one is never used', () => {
  const copy = launch();
  const setup = setupFor(addPack(copy, numbered(5)));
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
  const [bees, wasps] = ['Bees', 'Wasps'].map((title) => addPack(copy, numbered(3), title));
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
  // The best winnings on Home are for the game that its Play button would start.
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
  const packId = addPack(copy, numbered(30));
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
  const packId = addPack(copy, numbered(3));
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
  const packId = addPack(before, numbered(4));
  const copy = relaunch(before);
  const [first, second] = unwrap(copy.library.open(packId)).entries;
  const unlock = lockDatabase(copy.folder);
  const put = [{ ...first, question: { ...first.question, text: 'Changed?' } }];
  copy.act(() => copy.library.edit({ packId, title: 'Bees', put, remove: [second.id] }));
  expect([packQuestionsIn(copy, packId).length, copy.storage.isSaved]).toEqual([3, false]);
  unlock();
  await eventually(() => expect(copy.storage.isSaved).toBe(true));
  expect(packQuestionsIn(copy, packId).map(({ text }) => text)).toEqual([
    'Changed?',
    'Question 2?',
    'Question 3?',
  ]);
  expect(copy.lobby.packs[0].playable).toBe(3);
});

test('the search looks in titles, questions and right answers, and takes % as text', () => {
  const copy = launch();
  const [bees, sums] = [
    addPack(copy, numbered(3)),
    addPack(copy, [{ text: 'Half?', right: '50%', wrong: [] }], 'Sums'),
  ];
  const own = (text) => copy.library.search(text).filter((id) => !id.startsWith('starter'));
  expect(['BEES', 'question 2', '%', 'Nope'].map(own)).toEqual([[bees], [bees], [sums], []]);
});

describe('in the app’s own export', () => {
  test('packs travel whole, whatever their text, and only once', async () => {
    const text = fc.string({ unit: 'binary', maxLength: 8 });
    const question = fc.record(
      { text, right: text, wrong: fc.array(text, { maxLength: 7 }) },
      { noNullPrototype: true },
    );
    const packs = fc.sample(fc.array(question, { maxLength: 6 }), { seed: 13, numRuns: 30 });
    const [home, school] = [launch(), launch()];
    const ids = packs.map((questions) => addPack(home, questions));
    expect((await send(home, school)).added).toHaveLength(30);
    expect(await send(home, school)).toEqual({});
    expect(ids.map((id) => packQuestionsIn(school, id))).toEqual(packs);
    expect(school.lobby.packs).toEqual(home.lobby.packs);
  });

  test('one damaged question costs no other', async () => {
    const [home, school] = [launch(), launch()];
    const packId = addPack(home, numbered(3));
    const { leftOut } = await send(home, school, { change: (text) => text.replace('"Right 1"', '1') });
    expect([leftOut, packQuestionsIn(school, packId).length]).toEqual([
      ['Damaged: Questions, number 2 in the file'],
      2,
    ]);
  });
});
