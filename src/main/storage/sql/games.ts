import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { answersIn, textsMetIn } from '../../../engine/learning/answers';
import {
  FinishedGameSchema,
  isFinished,
  SavedGameSchema,
  type FinishedGame,
  type Moment,
  type SavedGame,
} from '../../../engine/records/saved-game';
import {
  countsInTotals,
  noScores,
  ScoresSchema,
  withGame,
  type Scores,
} from '../../../engine/records/scores';
import { present } from '../../../engine/result';
import type { Show } from '../../../engine/show-ids';
import { localDay } from '../../clock';
import type { PlayersScore } from '../schemas';
import { addAnswer } from './answers';
import type { Connection } from './connection';
import { parseAs } from './json';

/** A game that was started over is `abandoned`: its answers still count, and no import can reopen it. */
type GameState = 'open' | 'abandoned' | 'finished';

export const AnyGameSchema = v.union([FinishedGameSchema, SavedGameSchema]);

const gamesIn = <Game>(rows: { game: string }[], schema: v.GenericSchema<unknown, Game>): Game[] =>
  rows.flatMap(({ game }) => parseAs(schema, game) ?? []);

export const findGame = (db: Connection, id: string): SavedGame | undefined =>
  gamesIn(db.all(`SELECT game FROM games WHERE id = ? AND state != 'abandoned'`, id), AnyGameSchema)[0];

/** The most recently played first. */
export const openGamesOf = (db: Connection, playerId: string): SavedGame[] =>
  gamesIn(
    db.all(`SELECT game FROM games WHERE player_id = ? AND state = 'open' ORDER BY place DESC`, playerId),
    SavedGameSchema,
  );

/** The latest first. */
export function finishedGamesOf(
  db: Connection,
  playerId: string,
  {
    show,
    take,
    skip = 0,
    onlyRanked = false,
  }: { show: Show; take: number; skip?: number; onlyRanked?: boolean },
): FinishedGame[] {
  const sql = `
    SELECT game FROM games WHERE player_id = ? AND state = 'finished' AND show = ?
    ${onlyRanked ? 'AND is_ranked' : ''} ORDER BY place DESC, number DESC LIMIT ? OFFSET ?`;
  return gamesIn(db.all(sql, playerId, show, take, skip), FinishedGameSchema);
}

export function scoresOf(db: Connection, playerId: string): Scores {
  const row = db.get<{ scores: string }>('SELECT scores FROM standings WHERE player_id = ?', playerId);
  const running = parseAs(ScoresSchema, row?.scores);
  if (running) return running;
  const history = `SELECT game FROM games WHERE player_id = ? AND state = 'finished' ORDER BY place`;
  return gamesIn(db.all(history, playerId), FinishedGameSchema).reduce(
    (scores, game) => withGame(scores, game, localDay(game.finishedAt)),
    noScores(playerId),
  );
}

export const topScoresOf = (db: Connection, playerId: string): PlayersScore[] =>
  scoresOf(db, playerId).top.map((score) => ({ ...score, playerId }));

function countFinished(db: Connection, game: FinishedGame): void {
  db.run(
    `INSERT INTO standings VALUES (?, 1, ?)
     ON CONFLICT DO UPDATE SET finished = finished + 1, scores = excluded.scores`,
    game.playerId,
    JSON.stringify(withGame(scoresOf(db, game.playerId), game, localDay(game.finishedAt))),
  );
}

/** Gives the game's number. Its `place` orders it: by when it finished, or else after every open game. */
function putGame(db: Connection, game: SavedGame, state: GameState): number {
  const sql = `
    INSERT INTO games (id, player_id, state, show, is_ranked, place, game)
    VALUES (?, ?, ?, ?, ?, coalesce(?, (SELECT max(place) + 1 FROM games WHERE state = 'open'), 0), ?)
    ON CONFLICT DO UPDATE SET state = excluded.state, place = excluded.place, game = excluded.game
    RETURNING number`;
  const finishedAt = isFinished(game) ? game.finishedAt : null;
  const values = [
    game.id,
    game.playerId,
    state,
    game.record.show,
    Number(countsInTotals(game)),
    finishedAt,
    JSON.stringify(game),
  ];
  return present(db.get<{ number: number }>(sql, ...values)).number;
}

const isStartOf = (start: SavedGame, { record }: SavedGame): boolean =>
  start.record.moves.every((move, turn) => move === record.moves[turn]);

/** Always the same for one id, so that a game's other line of play, or a pack's other edition, is stored once. */
export const secondCopyId = (id: string): string =>
  createHash('sha256').update(id).digest('hex').slice(0, 32);

/**
 * Stores whatever is new in a game, whether it comes from play, another copy of the app, an export or format 1.
 * Storing it twice changes nothing. `when` dates the answer that a move gave.
 */
export function saveGame(
  db: Connection,
  game: SavedGame,
  ifUnfinished: 'open' | 'abandoned',
  when: (turn: number) => Moment,
): 'added' | 'longer' | 'same' {
  const row = db.get<{ state: GameState; game: string }>(
    'SELECT state, game FROM games WHERE id = ?',
    game.id,
  );
  const stored = parseAs(AnyGameSchema, row?.game);
  const unfinished = row && row.state !== 'open' ? 'abandoned' : ifUnfinished;
  const state = isFinished(game) ? 'finished' : unfinished;
  const [movesBefore, moves] = [stored?.record.moves.length ?? 0, game.record.moves.length];
  if (stored && !isStartOf(stored, game)) {
    // Played on differently in two places, it is now two games.
    return isStartOf(game, stored)
      ? 'same'
      : saveGame(db, { ...game, id: secondCopyId(game.id) }, unfinished, when);
  }
  const hasNothingNew =
    moves === movesBefore && state === row?.state && game.playingMs <= (stored?.playingMs ?? -1);
  if (hasNothingNew || (stored && isFinished(stored))) return 'same';

  if (isFinished(game) && row?.state !== 'finished') countFinished(db, game);
  const number = putGame(db, game, state);
  for (const answer of moves > movesBefore ? answersIn(game.record, movesBefore) : [])
    addAnswer(db, { ...game, number }, answer, when(answer.turn));
  for (const text of textsMetIn(game.record))
    db.run('INSERT OR IGNORE INTO met VALUES (?, ?)', game.playerId, text);
  if (!stored) return 'added';
  return moves > movesBefore ? 'longer' : 'same';
}
