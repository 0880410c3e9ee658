// Hosted shows. Of two copies of one show, the one that continues the other replaces it. If they diverge, both are kept.
import { HostedGameSchema, type HostedGame } from '../../../engine/hosting/record';
import { dateAt } from '../../../messages/figures';
import { message, type Message } from '../../../messages/message';
import type { Connection } from './connection';
import { isDeleted, isErased, markDeleted } from './deletions';
import { digestOf, isSame, parseAs } from './json';

export interface ShowRow {
  played_at: number;
  is_over: number;
  game: string;
}

export const labelOfDamagedShow = (row: ShowRow): Message =>
  message('item.someShow', { date: dateAt(row.played_at) });

const showsIn = (db: Connection, rows: ShowRow[]): HostedGame[] =>
  rows.flatMap((row) => {
    const game = parseAs(HostedGameSchema, row.game);
    if (!game) db.onUnreadable(labelOfDamagedShow(row));
    return game ?? [];
  });

/** It finds a deleted one too. */
export const findHosted = (db: Connection, id: string): HostedGame | undefined =>
  showsIn(db, db.all('SELECT * FROM hosted_games WHERE id = ?', id))[0];

/** The latest first. */
export const hostedGames = (db: Connection, take: number, skip: number): HostedGame[] =>
  showsIn(
    db,
    db.all('SELECT * FROM live_shows ORDER BY played_at DESC, position DESC LIMIT ? OFFSET ?', take, skip),
  );

export const countHosted = (db: Connection): number =>
  db.get<{ count: number }>('SELECT count(*) AS count FROM live_shows')?.count ?? 0;

/** The latest game, if it is not over. It reads no record, so that Home need not wait for one. */
export const unfinishedHosted = (db: Connection): { id: string; playedAt: number } | undefined =>
  db.get(
    `SELECT id, played_at AS playedAt FROM (SELECT * FROM live_shows ORDER BY played_at DESC, position DESC LIMIT 1)
     WHERE NOT is_over`,
  );

const putShow = (db: Connection, game: HostedGame, isOver: boolean): void =>
  db.run(
    'REPLACE INTO hosted_games VALUES (?, ?, ?, ?)',
    game.id,
    game.playedAt,
    Number(isOver),
    JSON.stringify(game),
  );

/** The first turn at which both have a move and the moves differ, or -1. */
const turnOfDivergence = ({ record: a }: HostedGame, { record: b }: HostedGame): number =>
  a.moves.findIndex((move, turn) => turn < b.moves.length && !isSame(move, b.moves[turn]));

const lengthOf = ({ record }: HostedGame): number => record.moves.length;
const firstIdOf = (id: string): string => id.replace(/_[\da-f]{16}$/, '');

/**
 * Stores a copy of a show beside any that is here. Where two diverge, their moves alone decide which one keeps the id,
 * and what the other is called. So every computer names them alike, and a deletion means the same show on each.
 */
export function mergeShow(
  db: Connection,
  game: HostedGame,
  isOver: boolean,
  now: number,
): 'added' | 'updated' | 'same' {
  if (isErased(db, { kind: 'show', id: game.id })) return 'same';
  const row = db.get<ShowRow>('SELECT * FROM hosted_games WHERE id = ?', game.id);
  const stored = parseAs(HostedGameSchema, row?.game);
  const turn = stored ? turnOfDivergence(stored, game) : -1;
  if (!stored || (turn < 0 && lengthOf(game) > lengthOf(stored))) {
    putShow(db, game, isOver);
    return stored ? 'updated' : 'added';
  }
  if (turn < 0) {
    if (lengthOf(game) === lengthOf(stored) && game.playedAt > stored.playedAt)
      putShow(db, { ...stored, playedAt: game.playedAt }, isOver);
    return 'same';
  }

  const takesId = JSON.stringify(game.record.moves[turn]) < JSON.stringify(stored.record.moves[turn]);
  const other = takesId ? stored : game;
  const id = `${firstIdOf(game.id)}_${digestOf([game.id, other.record.moves.slice(0, turn + 1)])}`;
  if (takesId) putShow(db, game, isOver);
  const outcome = mergeShow(db, { ...other, id }, takesId ? Boolean(row?.is_over) : isOver, now);
  // Nothing tells which of the two was the one that somebody deleted.
  if (outcome === 'added' && isDeleted(db, { kind: 'show', id: game.id }))
    markDeleted(db, { kind: 'show', id }, now);
  return takesId ? 'added' : outcome;
}

/**
 * Stores one step or one Undo, from the show `before`. That replaces only a copy which is still at `before`, so a second
 * computer that is behind cannot shorten a show that has gone on.
 */
export function saveShowStep(
  db: Connection,
  before: HostedGame | null,
  after: HostedGame,
  isOver: boolean,
): void {
  const rows = db.all<ShowRow>(
    'SELECT * FROM hosted_games WHERE id >= ? AND id <= ?',
    firstIdOf(after.id),
    `${firstIdOf(after.id)}_g`,
  );
  const copies = rows.flatMap(({ game }) => parseAs(HostedGameSchema, game) ?? []);
  const same = before && copies.find(({ record }) => isSame(record.moves, before.record.moves));
  // The stored names stay, since one of them may have been erased.
  if (same)
    return putShow(
      db,
      { ...same, playedAt: after.playedAt, record: { ...same.record, moves: after.record.moves } },
      isOver,
    );
  const isHeld = copies.some(
    (copy) => turnOfDivergence(copy, after) < 0 && lengthOf(copy) >= lengthOf(after),
  );
  if (!isHeld) mergeShow(db, after, isOver, after.playedAt);
}
