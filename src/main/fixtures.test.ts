import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stepOf } from '../engine/questions/topics/table';
import { viewOf } from '../engine/records/record';
import { unwrap } from '../engine/result';
import { english } from '../messages/words';
import { checkPicture } from '../picture-files/check-picture';
import { editQuestion, packQuestionsIn, pastShowsIn } from './making.test-support';
import { tables } from './quick-fire/rounds.test-support';
import { backupsIn } from './storage/backups';
import { inWords, send } from './transfer.test-support';
import { copyOfFixture, fixture, launch, opened } from './saves.test-support';
import { bestOf } from './storage/sql/quick-fire';
import { askedOfQuiz } from './storage/sql/quiz';
import { scoresOf } from './storage/sql/standings';
import { STORAGE_VERSION } from './storage/sql/version';

// Each fixture was written by the real app, and must never be edited: every later release has to open it.

test('the current format has a fixture', () => {
  expect(fs.readdirSync(fixture(STORAGE_VERSION, 'saves'))).toContain('primetime.db');
});

function lobbyIn({ lobby }) {
  const withPlace = (game) => ({ ...game, place: english.t(`${game.show}.place`, { place: game.place }) });
  return { ...lobby, openGames: lobby.openGames.map(withPlace) };
}

const WAYS_IN = Object.entries({
  opened: (format) => opened(copyOfFixture(format)),
  async imported(format) {
    const copy = launch();
    expect(unwrap(await copy.importFrom(fixture(format, 'export'))).sections.leftOut.lines).toEqual([]);
    return copy;
  },
});

function winningsIn(copy) {
  const games = copy.stored('finished');
  for (const { record, winnings } of games) expect(unwrap(viewOf(record)).ending.winnings).toBe(winnings);
  return games.map(({ winnings }) => winnings / 100);
}

describe.each(WAYS_IN)('format 1, %s', (_how, load) => {
  test('has every game, and each replays to its winnings', async () => {
    const copy = await load(1);
    expect(winningsIn(copy)).toEqual([8000, 18_000, 2000, 0, 10_000]);
    expect(copy.storage.notices).toEqual({ notSaving: null, repairs: [], missingWork: null });
  });

  test('has both players, with their settings, scores and open games', async () => {
    const copy = await load(1);
    expect(lobbyIn(copy)).toMatchObject({
      player: { name: '小明', remembered: { millionaire: { mode: 'classic' }, deal: { banker: 'classic' } } },
      settings: { pace: 'quick' },
      openGames: [{ kind: 'practice' }, { kind: 'chosen', place: 'Question 4' }],
    });
    // This fact was missed in a practice that was then started over.
    expect(copy.progress.needsWork).toContainEqual({
      shown: '8 + 2',
      topic: 'within-10',
      right: 0,
      asked: 1,
    });
    const { playerId } = copy.stored('finished')[0];
    copy.players.switchTo(playerId);
    expect(lobbyIn(copy).openGames).toMatchObject([{ kind: 'random', place: 'Round 1' }]);
    expect(copy.storage.database.read((db) => scoresOf(db, playerId))).toMatchObject({
      top: [
        { table: 'millionaire/standard', winnings: 8000_00 },
        { table: 'deal/tv', advised: true },
      ],
      totals: { millionaire: { games: 3, ranked: 2 } },
      challenges: [{ date: '2026-12-25' }],
    });
  });
});

// Format 3's fixture is the same play as format 2's, with a game of each kind of question, a fourth player and some
// deleting.
describe.each([2, 3].flatMap((format) => WAYS_IN.map((way) => [format, ...way])))(
  'format %i, %s',
  (format, _how, load) => {
    test('has every game, and each replays to its winnings', async () => {
      const copy = await load(format);
      const kits = (practices) => Array(format === 2 ? 0 : practices).fill(0);
      expect(winningsIn(copy)).toEqual([8000, 8500, 8000, 2000, 0, 0, 0, ...kits(6), 3000, ...kits(7)]);
      expect([copy.stored('abandoned').length, copy.notSaving, copy.repairs]).toEqual([2, null, []]);
    });

    test('has both players, with their settings, scores, open games and the day of each answer', async () => {
      const copy = await load(format);
      expect(lobbyIn(copy)).toMatchObject({
        player: { name: '小明', remembered: { millionaire: { mode: 'classic' } } },
        players: [
          { name: 'Player', games: 4 },
          { games: 3 },
          { name: 'Mei', games: format === 2 ? 3 : 4 },
          ...(format === 2 ? [] : [{ name: 'Kit', games: 14 }, { name: 'Ada' }, { name: 'Ben' }]),
        ],
        settings: { pace: 'quick' },
        openGames: [{ kind: 'chosen', place: 'Question 4' }],
      });
      const dates = copy.progress.accuracy.flatMap(({ days }) => days.map(({ date }) => date));
      expect(new Set(dates)).toEqual(new Set(['2026-12-25', '2026-12-26']));
      expect(copy.storage.highScores).toMatchObject([
        {
          table: `millionaire/pack/${copy.lobby.packs[0].id}`,
          // Format 3's pack was edited after the game.
          edition: format === 2 ? copy.library.editionOf(copy.lobby.packs[0].id) : expect.any(Number),
        },
        { table: 'millionaire/standard', winnings: 8000_00 },
      ]);
      expect(copy.lobby.packs[0]).toMatchObject({ title: 'Insects', playable: 3 });
      copy.players.switchTo(copy.lobby.players[0].id);
      expect(lobbyIn(copy).openGames).toMatchObject([{ kind: 'random', place: 'Round 2' }]);
    });

    test('has a child’s level, topics, stars and streak, and where her Practice had got to', async () => {
      const copy = await load(format);
      copy.now = new Date('2026-12-28T12:00').getTime();
      copy.players.switchTo(copy.lobby.players[2].id);
      expect(copy.lobby).toMatchObject({ level: 'starter', ticked: ['number-bonds'], streak: 2 });
      expect(copy.topics.find(({ id }) => id === 'number-bonds')).toMatchObject({
        stars: [true, true, true],
        asked: 33,
      });
      // She was at the top of her topic, so Practice on her level does not begin with the very first sums.
      expect(stepOf(copy.practise([]).record.options.asked[0].teaches).stage).toBeGreaterThan(1);
    });

    test('has the host’s board, ladder and set-up, a show that is over and one that is not', async () => {
      const copy = await load(format);
      expect(copy.desk.lobby).toMatchObject({
        plan: { way: 'everyone', teams: [{ name: 'Owls' }, { name: '' }] },
        lists: [{ name: 'Friday', unit: { other: 'sweets' } }, { name: 'Three steps' }],
      });
      expect(pastShowsIn(copy)).toMatchObject([
        { way: 'everyone', winners: { names: ['Owls'] } },
        { way: 'deal', title: 'Friday', place: 1, winners: null },
      ]);
    });
  },
);

test.each(WAYS_IN)('format 3, %s, has what was in Recently deleted, and a class', async (_how, load) => {
  const copy = await load(3);
  copy.now = Math.min(copy.now, Date.parse('2026-12-29T12:00Z'));
  expect(copy.deleted.map(({ words }) => words).sort()).toEqual([
    'Player “Visitor”',
    '“Who stings?” (Wasps), in “Insects”',
  ]);
  for (const { key } of copy.deleted) copy.act(() => unwrap(copy.recentlyDeleted.restore(key)));
  expect([copy.gamesByName.Visitor, copy.lobby.packs[0].playable]).toEqual([2, 4]);
  expect(copy.classes.list).toMatchObject([
    { name: '4B', pupils: [{ name: 'Ada' }, { name: 'Ben' }], teams: [{ name: 'Owls' }, { name: 'Foxes' }] },
  ]);
});

test.each(WAYS_IN)(
  'format 3, %s, has a pack with a picture, a number and an order, and a game of it',
  async (_how, load) => {
    const copy = await load(3);
    const pack = copy.lobby.packs.find(({ title }) => title === 'Mixed');
    const [{ picture }, number, order] = packQuestionsIn(copy, pack.id);
    expect([pack.playable, number, order]).toMatchObject([
      4,
      { kind: 'number', right: '25', tolerance: '0.5', unit: 'm/s' },
      { kind: 'order', items: ['Ant', 'Cat', 'Horse'] },
    ]);
    expect(picture).toEqual({
      ...unwrap(checkPicture(copy.media.read(picture.file))),
      alt: 'Three upright stripes',
    });

    const { record } = copy.stored('open').find((game) => game.record.options.packId === pack.id);
    expect(unwrap(viewOf(record))).toMatchObject({
      past: [
        { kind: 'choice', picture, outcome: 'right' },
        { kind: 'number', help: { range: expect.any(Array) }, outcome: 'right' },
        { kind: 'order', outcome: 'right' },
      ],
      current: { text: 'Which is a planet?' },
    });
  },
);

test.each(WAYS_IN)(
  'format 3, %s, has Practice with every kind of diagram, a badge, Quick fire and a Starter show',
  async (_how, load) => {
    const copy = await load(3);
    const { id } = copy.lobby.players.find(({ name }) => name === 'Kit');
    copy.players.switchTo(id);
    const asked = copy.stored('finished').flatMap(({ record }) => record.options.asked ?? []);
    const kinds = new Set(JSON.stringify(asked).match(/(?<=[dD]iagram":\{"kind":")[^"]+/g));
    expect(kinds.size).toBe(20);
    expect(copy.lobby).toMatchObject({ badge: 'egg', stars: 15 });
    expect(copy.storage.database.read((db) => bestOf(db, id, tables([2])))).toBe(4);
    const { record } = copy.stored('open').find(({ playerId }) => playerId === id);
    expect([record.options.mode, unwrap(viewOf(record))]).toMatchObject([
      'starter-2',
      { past: [{ outcome: 'wrong' }], current: { number: 2, miss: { hint: expect.anything() } } },
    ]);
  },
);

test.each(WAYS_IN)(
  'format 3, %s, has a game of the Quiz with its pictures, and what was asked',
  async (_how, load) => {
    const copy = await load(3);
    const { record } = copy.stored('open').find((game) => game.record.options.mode === 'quiz-adults');
    const { questions } = record.options;
    expect(unwrap(viewOf(record))).toMatchObject({
      past: [{ outcome: 'right' }, { outcome: 'right' }],
      current: { text: questions[2].text },
    });
    const pictures = questions.flatMap(({ picture }) => picture ?? []);
    expect(new Set(pictures.map(({ file }) => copy.media.read(file) !== null))).toEqual(new Set([true]));
    expect(copy.storage.database.read(askedOfQuiz)).toHaveLength(3);
  },
);

test.each([1, 2, 3])(
  'format %i’s export adds nothing to its own folder, and nor does its backup',
  async (format) => {
    const copy = await opened(copyOfFixture(format));
    for (const file of [fixture(format, 'export'), ...backupsIn(copy.folder).map((backup) => backup.file)])
      expect(inWords(unwrap(await copy.importFrom(file)))).toEqual({});
    expect(copy.storage.notices.missingWork).toBeNull();
  },
);

test('two computers that each had format 2’s pack agree about its questions afterwards', async () => {
  const [home, school] = [await opened(copyOfFixture(2)), launch()];
  unwrap(await school.importFrom(fixture(2, 'export')));
  const [{ id }] = home.lobby.packs;
  editQuestion(school, id, 0, { text: 'Who makes wax?' });
  expect(await send(school, home)).toEqual({ updated: ['“Who makes wax?” (Bees), in “Insects”'] });
  expect([packQuestionsIn(home, id), home.deleted]).toEqual([packQuestionsIn(school, id), []]);
});
