import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../engine/records/record';
import { unwrap } from '../engine/result';
import { english } from '../messages/words';
import { HostDesk } from './hosting/host-desk';
import { copyOfFixture, fixture, launch, opened } from './saves.test-support';
import { scoresOf } from './storage/sql/games';
import { STORAGE_VERSION } from './storage/sql/schema';

// Each fixture was written by the real app, and must never be edited: every later release has to open it.

test('the current format has a fixture', () => {
  expect(fs.readdirSync(fixture(STORAGE_VERSION, 'saves'))).toContain('primetime.db');
});

function lobbyIn({ lobby }) {
  const inWords = (game) => ({ ...game, place: english.t(`${game.show}.place`, { place: game.place }) });
  return { ...lobby, openGames: lobby.openGames.map(inWords) };
}

const WAYS_IN = Object.entries({
  opened: (format) => opened(copyOfFixture(format)),
  async imported(format) {
    const copy = launch();
    expect(unwrap(await copy.importFrom(fixture(format, 'export.json'))).leftOut).toEqual([]);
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
    expect(copy.storage.notices).toEqual({ notSaving: null, repairs: [] });
  });

  test('has both players, with their settings, scores and open games', async () => {
    const copy = await load(1);
    expect(lobbyIn(copy)).toMatchObject({
      player: { name: '小明', remembered: { millionaire: { mode: 'classic' }, deal: { banker: 'classic' } } },
      settings: { pace: 'quick' },
      openGames: [{ kind: 'practice' }, { kind: 'chosen', place: 'Question 4' }],
    });
    // Missed in a practice that was then started over.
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

describe.each(WAYS_IN)('format 2, %s', (_how, load) => {
  test('has every game, and each replays to its winnings', async () => {
    const copy = await load(2);
    expect(winningsIn(copy)).toEqual([8000, 8500, 8000, 2000, 0, 0, 0, 3000]);
    expect([copy.stored('abandoned').length, copy.notSaving, copy.repairs]).toEqual([2, null, []]);
  });

  test('has both players, with their settings, scores, open games and the day of each answer', async () => {
    const copy = await load(2);
    expect(lobbyIn(copy)).toMatchObject({
      player: { name: '小明', remembered: { millionaire: { mode: 'classic' } } },
      players: [{ name: 'Player', games: 4 }, { games: 3 }, { name: 'Mei', games: 3 }],
      settings: { pace: 'quick' },
      openGames: [{ kind: 'chosen', place: 'Question 4' }],
    });
    const dates = copy.progress.accuracy.flatMap(({ days }) => days.map(({ date }) => date));
    expect(new Set(dates)).toEqual(new Set(['2026-12-25', '2026-12-26']));
    expect(copy.storage.highScores).toMatchObject([
      {
        table: `millionaire/pack/${copy.lobby.packs[0].id}`,
        edition: copy.library.editionOf(copy.lobby.packs[0].id),
      },
      { table: 'millionaire/standard', winnings: 8000_00 },
    ]);
    expect(copy.lobby.packs[0]).toMatchObject({ title: 'Insects', playable: 3 });
    copy.players.switchTo(copy.lobby.players[0].id);
    expect(lobbyIn(copy).openGames).toMatchObject([{ kind: 'random', place: 'Round 2' }]);
  });

  test('has a child’s level, topics, stars and streak, and where her Practice had got to', async () => {
    const copy = await load(2);
    copy.now = new Date('2026-12-28T12:00').getTime();
    copy.players.switchTo(copy.lobby.players[2].id);
    expect(copy.lobby).toMatchObject({ level: 'starter', ticked: ['number-bonds'], streak: 2 });
    expect(copy.topics.find(({ id }) => id === 'number-bonds')).toMatchObject({
      stars: [true, true, true],
      asked: 33,
    });
    expect(copy.practise(['number-bonds']).record.options.course.stage).toBe(2);
  });

  test('has the host’s board, ladder and set-up, a show that is over and one that is not', async () => {
    const desk = new HostDesk((await load(2)).storage);
    expect(desk.lobby).toMatchObject({
      plan: { way: 'everyone', teams: [{ name: 'Owls' }, { name: '' }] },
      lists: [{ name: 'Friday', unit: { other: 'sweets' } }, { name: 'Three steps' }],
    });
    expect(unwrap(desk.pastGames(0)).games).toMatchObject([
      { way: 'everyone', winners: [{ name: 'Owls', prize: { words: 'A sticker' } }] },
      { way: 'deal', subject: 'Friday', place: 1, winners: null },
    ]);
  });
});
