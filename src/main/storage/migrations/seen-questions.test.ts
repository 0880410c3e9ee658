import { expect, test } from 'vitest';
import { keyOfPackQuestion } from '../../../engine/questions/packs/key';
import { newRecord } from '../../../engine/records/record';
import { Connection } from '../sql/connection';
import { packKeysSeenBy } from '../sql/packs';
import { migrate } from './migrate';

const FLAGS = ['Chad', 'Mali', 'Peru', 'Togo'].map((right) => ({
  text: 'Which flag is this?',
  right,
  wrong: ['Fiji', 'Oman'],
}));

function packGame(playerId, moves) {
  const options = {
    mode: 'pack-practice',
    packId: 'flags',
    drawn: { title: 'Flags', edition: 1, questions: FLAGS },
  };
  const record = { ...newRecord({ show: 'millionaire', options }, 1), moves };
  return JSON.stringify({
    id: 'game',
    playerId,
    origin: { kind: 'random' },
    startedAt: 0,
    playingMs: 0,
    record,
  });
}

/** Migrates a format-2 database with these games, and gives the keys that each player has then seen. */
function seenAfterMigrating(games) {
  const db = new Connection(':memory:');
  migrate(db, 2);
  const players = ['ada', 'ben'];
  for (const id of players) {
    db.run(`INSERT INTO players (id, name, remembered) VALUES (?, ?, '{}')`, id, id);
    db.run(`INSERT INTO met VALUES (?, 'Which flag is this?')`, id);
  }
  for (const [place, [playerId, game]] of games.entries())
    db.run(
      `INSERT INTO games VALUES (NULL, ?, ?, 'open', 'millionaire', 0, ?, ?)`,
      `g${place}`,
      playerId,
      place,
      game,
    );
  migrate(db);
  const seen = players.map((id) => packKeysSeenBy(db, id));
  db.close();
  return seen;
}

const firstKeys = (count) => new Set(FLAGS.slice(0, count).map(keyOfPackQuestion));

test('each player has seen exactly the questions that they left behind, although all have one text', () => {
  const games = [
    ['ada', packGame('ada', ['A', 'audience', 'B'])],
    ['ada', packGame('ada', ['A'])],
    ['ben', packGame('ben', ['C', 'C', 'C'])],
  ];
  expect(seenAfterMigrating(games)).toEqual([firstKeys(2), firstKeys(3)]);
  expect(firstKeys(3).size).toBe(3);
});

test('a damaged game costs only its own questions', () => {
  const sound = packGame('ada', ['A', 'A', 'A']);
  const games = [
    ['ada', sound.slice(0, -20)],
    ['ada', sound.replace('"right":"Chad"', '"right":7')],
    ['ben', packGame('ben', ['A'])],
  ];
  expect(seenAfterMigrating(games)).toEqual([firstKeys(0), firstKeys(1)]);
});
