import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../engine/result';
import { progressFor } from './games/learning';
import { lobbyOf } from './games/lobby';
import { Players } from './storage/players';
import { STORAGE_VERSION, replaysAsStored } from './storage/schemas';
import { emptyFolder } from './storage/saves.test-support';
import { Storage } from './storage/storage';
import { mergeExport, readExport } from './storage/transfer';
import { english } from '../messages/words';
import { systemClock, today } from './clock';

// Each fixture was written by the real app, and must never be edited: every later release has to open it.
const fixture = (format) => `src/main/storage/fixtures/format-${format}`;

test('the current format has a fixture', () => {
  expect(fs.readdirSync(fixture(STORAGE_VERSION)).sort()).toEqual(['export.json', 'saves']);
});

function lobbyIn(storage, players) {
  const lobby = lobbyOf(storage, players, today(systemClock));
  const inWords = (game) => ({ ...game, place: english.t(`${game.show}.place`, { place: game.place }) });
  return { ...lobby, openGames: lobby.openGames.map(inWords) };
}

function opened() {
  const folder = emptyFolder();
  fs.cpSync(`${fixture(1)}/saves`, folder, { recursive: true });
  return new Storage(folder);
}

function imported() {
  const storage = new Storage(emptyFolder());
  mergeExport(storage, unwrap(readExport(`${fixture(1)}/export.json`)));
  return storage;
}

describe.each(Object.entries({ opened, imported }))('format 1, %s', (_how, load) => {
  test('has every game, and each replays to its winnings', () => {
    const storage = load();
    expect(storage.history.all().map(({ winnings }) => winnings / 100)).toEqual([
      8000, 18_000, 2000, 0, 10_000,
    ]);
    expect(storage.history.all().every(replaysAsStored)).toBe(true);
    expect(storage.notices).toEqual({ notSaving: null, repairs: [] });
  });

  test('has both players, with their settings, scores and open games', () => {
    const storage = load();
    const players = new Players(storage);
    expect(lobbyIn(storage, players)).toMatchObject({
      player: { name: '小明', remembered: { millionaire: { mode: 'classic' }, deal: { banker: 'classic' } } },
      settings: { pace: 'quick' },
      openGames: [{ kind: 'practice' }, { kind: 'chosen', place: 'Question 4' }],
    });
    // Missed in a practice that was then started over.
    expect(progressFor(storage, players.current.id).due).toContain('8 + 2');
    const { playerId } = storage.history.all()[0];
    players.switchTo(playerId);
    expect(lobbyIn(storage, players).openGames).toMatchObject([{ kind: 'random', place: 'Round 1' }]);
    expect(storage.scoresOf(playerId)).toMatchObject({
      top: [
        { table: 'millionaire/standard', winnings: 8000_00 },
        { table: 'deal/tv', advised: true },
      ],
      totals: { millionaire: { games: 3, ranked: 1 } },
      challenges: [{ date: '2026-12-25' }],
    });
  });
});
