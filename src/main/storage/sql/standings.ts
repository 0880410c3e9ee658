import { FinishedGameSchema } from '../../../engine/records/saved-game';
import { noScores, ScoresSchema, withGame, type Scores } from '../../../engine/records/scores';
import { localDay } from '../../clock';
import type { PlayersScore } from '../schemas';
import type { Connection } from './connection';
import { parseAs } from './json';

/**
 * Returns a player's running scores. If the stored ones are missing or damaged, they are counted again from the games.
 */
export function scoresOf(db: Connection, playerId: string): Scores {
  const row = db.get<{ scores: string }>('SELECT scores FROM standings WHERE player_id = ?', playerId);
  const running = parseAs(ScoresSchema, row?.scores);
  if (running) return running;
  return db
    .all<{ game: string }>(
      `SELECT game FROM games WHERE player_id = ? AND state = 'finished' ORDER BY place`,
      playerId,
    )
    .flatMap(({ game }) => parseAs(FinishedGameSchema, game) ?? [])
    .reduce((scores, game) => withGame(scores, game, localDay(game.finishedAt)), noScores(playerId));
}

export const topScoresOf = (db: Connection, playerId: string): PlayersScore[] =>
  scoresOf(db, playerId).top.map((score) => ({ ...score, playerId }));

export const putStanding = (db: Connection, playerId: string, newlyFinished: number, scores: Scores): void =>
  db.run(
    `INSERT INTO standings VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET finished = finished + excluded.finished, scores = excluded.scores`,
    ...[playerId, newlyFinished, JSON.stringify(scores)],
  );
