// The `met` table lists the pack questions that each player has seen. Format 2 listed their texts, and format 3 lists
// their keys. A key includes the right answer, which the old rows do not have, so the table is refilled from the games.

import { packKeysSeenIn } from '../../../engine/records/answers';
import { SavedGameSchema } from '../../../engine/records/saved-game';
import type { Connection } from '../sql/connection';
import { parseAs } from '../sql/json';

/** Only a pack game has a field named `drawn`. Searching the text for it saves parsing every other game. */
const PACK_GAMES = `
  SELECT player_id AS playerId, game FROM games
  WHERE instr(game, '"drawn":') AND player_id IN (SELECT id FROM players)`;

/** A damaged game is skipped. The only cost is that its questions count as not yet seen. */
export function rekeySeenQuestions(db: Connection): void {
  db.exec('DELETE FROM met; ALTER TABLE met RENAME COLUMN text TO key');
  for (const { playerId, game } of db.each<{ playerId: string; game: string }>(PACK_GAMES)) {
    const record = parseAs(SavedGameSchema, game)?.record;
    for (const key of record ? packKeysSeenIn(record) : [])
      db.run('INSERT OR IGNORE INTO met VALUES (?, ?)', playerId, key);
  }
}
