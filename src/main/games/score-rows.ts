import type { ScoreRow } from '../../contract/replies';
import { wornBadge } from '../../engine/records/badges';
import { topTen } from '../../engine/records/scores';
import { packIn, type Setup } from '../../engine/records/setup';
import type { Library } from '../packs/library';
import type { Players } from '../players/players';
import { topScoresOf } from '../storage/sql/standings';
import type { Storage } from '../storage/storage';

/** Returns a setup's top ten, for everyone or for the current player. A game that won nothing is left out. */
export function scoreRows(
  { storage, players, library }: { storage: Storage; players: Players; library: Library },
  setup: Setup,
  everyone: boolean,
): ScoreRow[] {
  // Another copy of the app may have changed the high scores.
  storage.catchUpScores();
  const playerId = players.current.id;
  const scores = everyone ? storage.highScores : storage.database.read((db) => topScoresOf(db, playerId));
  const listed = new Map(players.list.map((player) => [player.id, player]));
  const pack = packIn(setup);
  const edition = pack ? library.editionOf(pack.id) : undefined;
  return topTen(scores, setup)
    .filter(({ winnings }) => winnings > 0)
    .map((score) => ({
      ...score,
      name: listed.get(score.playerId)?.name ?? '',
      badge: listed.get(score.playerId)?.badge ?? wornBadge(0),
      isPackEditedSince: score.edition !== edition,
    }));
}
