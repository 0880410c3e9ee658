import * as v from 'valibot';
import type { Answer } from '../../../engine/learning/answers';
import { answersIn, packAnswersIn, packKeysSeenIn } from '../../../engine/records/answers';
import type { Moment } from '../../../engine/moment';
import type { Bill } from '../../../engine/records/double-bill';
import { quizProgressOf } from '../../../engine/records/quiz-progress';
import {
  FinishedGameSchema,
  isFinished,
  kindOf,
  SavedGameSchema,
  type FinishedGame,
  type SavedGame,
} from '../../../engine/records/saved-game';
import { countsInTotals, listOfGame } from '../../../engine/records/scores';
import type { Show } from '../../../engine/show-ids';
import { dateAt } from '../../../messages/figures';
import { message, type Message } from '../../../messages/message';
import { addAnswer } from './answers';
import type { Connection } from './connection';
import { parseAs } from './json';
import { markAsked } from './quiz';
import { RunningTotals } from './running-totals';

/** A game that was started over is `abandoned`: its answers still count, and no import can reopen it. */
type GameState = 'open' | 'abandoned' | 'finished';

export interface GameRow {
  number: number;
  id: string;
  player_id: string;
  state: GameState;
  place: number;
  game: string;
}

export const AnyGameSchema = v.union([FinishedGameSchema, SavedGameSchema]);

export function labelOfDamagedGame(db: Connection, { player_id, state, place }: GameRow): Message {
  const name = db.get<{ name: string }>('SELECT name FROM players WHERE id = ?', player_id)?.name ?? '';
  return state === 'finished'
    ? message('item.finishedGame', { name, date: dateAt(place) })
    : message('item.openGame', { name });
}

function gamesWhere<Game>(
  db: Connection,
  schema: v.GenericSchema<unknown, Game>,
  condition: string,
  ...values: (string | number)[]
): Game[] {
  return db.all<GameRow>(`SELECT * FROM games WHERE ${condition}`, ...values).flatMap((row) => {
    const game = parseAs(schema, row.game);
    if (!game) db.onUnreadable(labelOfDamagedGame(db, row));
    return game ?? [];
  });
}

export const findGame = (db: Connection, id: string): SavedGame | undefined =>
  gamesWhere(db, AnyGameSchema, `id = ? AND state != 'abandoned'`, id)[0];

/** A player's open games, the most recently played first. */
export const openGamesOf = (db: Connection, playerId: string): SavedGame[] =>
  gamesWhere(db, SavedGameSchema, `player_id = ? AND state = 'open' ORDER BY place DESC`, playerId);

/** A page of a player's finished games, the latest first. */
export function finishedGamesOf(
  db: Connection,
  playerId: string,
  {
    show,
    isPractice = false,
    take,
    skip = 0,
    onlyRanked = false,
  }: { show: Show | Bill; isPractice?: boolean; take: number; skip?: number; onlyRanked?: boolean },
): FinishedGame[] {
  const condition = `
    player_id = ? AND state = 'finished' AND show = ?
    AND ${onlyRanked ? 'is_ranked' : `is_practice = ${Number(isPractice)}`}
    ORDER BY place DESC, number DESC LIMIT ? OFFSET ?`;
  return gamesWhere(db, FinishedGameSchema, condition, playerId, show, take, skip);
}

export function finishedPracticesOf(db: Connection, playerId: string, show: Show): number {
  const sql = `
    SELECT count(*) AS count FROM games WHERE player_id = ? AND state = 'finished' AND show = ? AND is_practice = 1`;
  return db.all<{ count: number }>(sql, playerId, show)[0]?.count ?? 0;
}

/**
 * Stores a game. The `place` column orders games: a finished game by when it finished, and
 * any other game after every open one. The `show` column names the game's list in the history, if it is in one.
 */
function putGame(db: Connection, game: SavedGame, state: GameState): void {
  const sql = `
    INSERT INTO games (id, player_id, state, show, is_ranked, is_practice, place, game)
    VALUES (?, ?, ?, ?, ?, ?, coalesce(?, (SELECT max(place) + 1 FROM games WHERE state = 'open'), 0), ?)
    ON CONFLICT DO UPDATE SET state = excluded.state, place = excluded.place, game = excluded.game`;
  const finishedAt = isFinished(game) ? game.finishedAt : null;
  const values = [
    game.id,
    game.playerId,
    state,
    listOfGame(game) ?? '',
    Number(countsInTotals(game)),
    Number(kindOf(game) === 'practice'),
    finishedAt,
    JSON.stringify(game),
  ];
  db.run(sql, ...values);
}

const isStartOf = (start: SavedGame, { record }: SavedGame): boolean =>
  start.record.moves.every((move, turn) => move === record.moves[turn]);

/** What storing a copy of a game would do. */
export interface GameWrite {
  /** The outcome is `same` if only the game's state or playing time changes. */
  outcome: 'added' | 'updated' | 'same';
  game: SavedGame;
  state: GameState;
  movesBefore: number;
  wasFinished: boolean;
}

/**
 * Works out how to store a game that may already be stored. If one copy continues the other, the longer one is kept. If
 * the two were played differently, as on two computers, both are kept, and the second gets `_2` after its id. Returns
 * null if nothing needs to be written.
 */
export function planGame(
  db: Connection,
  game: SavedGame,
  ifUnfinished: 'open' | 'abandoned',
): GameWrite | null {
  const firstId = game.id.replace(/_\d+$/, '');
  const copies = db
    .all<GameRow>(
      `SELECT id, state, game FROM games WHERE id = ? OR (id > ? AND id < ?)`,
      firstId,
      `${firstId}_0`,
      `${firstId}_:`,
    )
    .map((row) => ({ ...row, stored: parseAs(AnyGameSchema, row.game) }));
  // A damaged copy is replaced.
  const match =
    copies.find(({ stored }) => stored && isStartOf(game, stored)) ??
    copies.find(({ stored }) => !stored || isStartOf(stored, game));
  const id = match?.id ?? (copies.length > 0 ? `${firstId}_${copies.length + 1}` : firstId);
  const stored = match?.stored;
  const [movesBefore, moves] = [stored?.record.moves.length ?? 0, game.record.moves.length];
  const longer = stored && movesBefore > moves ? stored : game;
  const playingMs = Math.max(game.playingMs, stored?.playingMs ?? 0);
  const state = isFinished(longer)
    ? 'finished'
    : match && match.state !== 'open'
      ? 'abandoned'
      : ifUnfinished;
  const isSame =
    stored &&
    (isFinished(stored) || (moves <= movesBefore && state === match.state && playingMs === stored.playingMs));
  if (isSame) return null;
  return {
    outcome: stored ? (moves > movesBefore ? 'updated' : 'same') : 'added',
    game: { ...longer, id, playingMs },
    state,
    movesBefore,
    wasFinished: match?.state === 'finished',
  };
}

/** Carries out a plan from `planGame`. `answers` are those of the new moves, and `when` gives the time of each turn. */
export function writeGame(
  db: Connection,
  write: GameWrite,
  answers: Answer[],
  when: (turn: number) => Moment,
  totals: RunningTotals,
): void {
  const { game, state, wasFinished } = write;
  if (isFinished(game) && !wasFinished) totals.countFinished(game);
  putGame(db, game, state);
  const source = { kind: 'game', id: game.id, playerId: game.playerId } as const;
  for (const answer of [...answers, ...packAnswersIn(game.record, write.movesBefore)])
    addAnswer(db, source, answer, when(answer.turn), totals);
  for (const key of packKeysSeenIn(game.record))
    db.run('INSERT OR IGNORE INTO met VALUES (?, ?)', game.playerId, key);
}

/** Stores whatever is new in a game that is being played. Storing it twice changes nothing. */
export function saveGame(
  db: Connection,
  game: SavedGame,
  ifUnfinished: 'open' | 'abandoned',
  when: (turn: number) => Moment,
): void {
  const write = planGame(db, game, ifUnfinished);
  if (!write) return;
  const totals = new RunningTotals(db);
  writeGame(
    db,
    write,
    write.outcome === 'same' ? [] : answersIn(game.record, write.movesBefore),
    when,
    totals,
  );
  totals.save();
  const onScreen = write.outcome !== 'same' && quizProgressOf(game).reached.at(-1);
  if (onScreen) markAsked(db, onScreen.id, when(game.record.moves.length).at);
}
