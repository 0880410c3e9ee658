// Hosted shows. A show's row holds what was fixed at its start, and each event is a row of its own. So storing an event
// costs the same however long the show is.
//
// Two computers can each hold a copy of one show. If one copy continues the other, it replaces it. If they diverge, both
// are kept. A row's `digest` stands for all of its events, so that the usual case needs no event to be read.
import { HostedEventSchema, type HostedEvent } from '../../../engine/hosting/events';
import { HostedStartSchema, type HostedGame } from '../../../engine/hosting/record';
import { present } from '../../../engine/result';
import { dateAt } from '../../../messages/figures';
import { message, type Message } from '../../../messages/message';
import type { Connection } from './connection';
import { isDeleted, isErased, markDeleted } from './deletions';
import { digestOf, parseAs } from './json';

export interface ShowRow {
  id: string;
  played_at: number;
  is_over: number;
  start: string;
  event_count: number;
  digest: string;
}

export const labelOfDamagedShow = (row: ShowRow): Message =>
  message('item.someShow', { date: dateAt(row.played_at) });

/** Two copies are compared by this form of an event. It leaves out names, since one computer may have erased a name. */
const identityOf = (event: HostedEvent): string =>
  JSON.stringify(
    event.by === 'door'
      ? 'joined' in event
        ? event.joined.id
        : 'renamed' in event
          ? ['renamed', event.renamed.id]
          : ['removed', event.removed]
      : Object.entries(event.by === 'host' ? event.move : event).sort(([a], [b]) => (a < b ? -1 : 1)),
  );

/** The digest of a list of events, or of the events that follow those with the digest `before`. */
export const digestOfEvents = (events: readonly HostedEvent[], before = ''): string =>
  events.reduce((digest, event) => digestOf(digest + identityOf(event)), before);

export const findShowRow = (db: Connection, id: string): ShowRow | undefined =>
  db.get('SELECT * FROM hosted_games WHERE id = ?', id);

/** Reads a show up to its first damaged or missing event. Gives undefined if its start is damaged. */
export function readShow(db: Connection, row: ShowRow): HostedGame | undefined {
  const start = parseAs(HostedStartSchema, row.start);
  if (!start) return undefined;
  const events: HostedEvent[] = [];
  const sql = 'SELECT number, event FROM hosted_events WHERE show_id = ? ORDER BY number';
  for (const { number, event } of db.all<{ number: number; event: string }>(sql, row.id)) {
    const parsed = number === events.length && parseAs(HostedEventSchema, event);
    if (!parsed) break;
    events.push(parsed);
  }
  return { id: row.id, playedAt: row.played_at, record: { ...start, events } };
}

export const isWhole = (row: ShowRow, game: HostedGame | undefined): boolean =>
  game?.record.events.length === row.event_count;

const showsIn = (db: Connection, rows: ShowRow[]): HostedGame[] =>
  rows.flatMap((row) => {
    const game = readShow(db, row);
    if (!isWhole(row, game)) db.onUnreadable(labelOfDamagedShow(row));
    return game ?? [];
  });

/** Finds a show even if it is in Recently deleted. */
export const findHosted = (db: Connection, id: string): HostedGame | undefined =>
  showsIn(db, db.all('SELECT * FROM hosted_games WHERE id = ?', id))[0];

/** Finds the latest show, if it is not over. It reads no record, so that Home does not wait for one. */
export const unfinishedHosted = (db: Connection): { id: string; playedAt: number } | undefined =>
  db.get(
    `SELECT id, played_at AS playedAt FROM (SELECT * FROM live_shows ORDER BY played_at DESC, position DESC LIMIT 1)
     WHERE NOT is_over`,
  );

/** Stores the game's events from the index `from` on. The row must already have the events before that. */
function putEvents(db: Connection, game: HostedGame, from: number, digest: string, isOver: boolean): void {
  const { id, playedAt, record } = game;
  db.run('DELETE FROM hosted_events WHERE show_id = ? AND number >= ?', id, from);
  for (const [offset, event] of record.events.slice(from).entries())
    db.run('INSERT INTO hosted_events VALUES (?, ?, ?)', id, from + offset, JSON.stringify(event));
  db.run(
    'UPDATE hosted_games SET played_at = ?, is_over = ?, event_count = ?, digest = ? WHERE id = ?',
    ...[playedAt, Number(isOver), record.events.length, digest, id],
  );
}

/** Stores a whole show, in place of any that has its id. */
export function putShow(db: Connection, game: HostedGame, isOver: boolean): void {
  const { events, ...start } = game.record;
  db.run(`REPLACE INTO hosted_games VALUES (?, 0, 0, ?, 0, '')`, game.id, JSON.stringify(start));
  putEvents(db, game, 0, digestOfEvents(events), isOver);
}

export function eraseShow(db: Connection, id: string): void {
  db.run('DELETE FROM hosted_events WHERE show_id = ?', id);
  db.run('DELETE FROM show_doors WHERE show_id = ?', id);
  db.run('DELETE FROM hosted_games WHERE id = ?', id);
}

/** A copy that diverged has the id of the first copy, followed by a digest. */
export const firstIdOf = (id: string): string => id.replace(/_[\da-f]{16}$/, '');

/**
 * Stores a copy of a show beside any that is here. Where two copies diverge, their events alone decide which one keeps
 * the id, and what the other is called. So every computer names them alike, and a deletion means the same show on each.
 */
export function mergeShow(
  db: Connection,
  game: HostedGame,
  isOver: boolean,
  now: number,
): 'added' | 'updated' | 'same' {
  if (isErased(db, { kind: 'show', id: game.id })) return 'same';
  const row = findShowRow(db, game.id);
  const stored = row && readShow(db, row);
  if (!stored) {
    putShow(db, game, isOver);
    return 'added';
  }
  const [ours, theirs] = [stored.record.events.map(identityOf), game.record.events.map(identityOf)];
  const fork = ours.findIndex((event, index) => index < theirs.length && event !== theirs[index]);
  if (fork < 0) {
    // The stored names stay, since one of them may have been erased.
    const isLonger = theirs.length > ours.length;
    if (isLonger || (theirs.length === ours.length && game.playedAt > stored.playedAt))
      putEvents(db, game, ours.length, digestOfEvents(game.record.events), isOver);
    return isLonger ? 'updated' : 'same';
  }

  const takesId = present(theirs[fork]) < present(ours[fork]);
  const other = takesId ? stored : game;
  const id = `${firstIdOf(game.id)}_${digestOfEvents(other.record.events.slice(0, fork + 1), game.id)}`;
  if (takesId) putShow(db, game, isOver);
  const outcome = mergeShow(db, { ...other, id }, takesId ? Boolean(row.is_over) : isOver, now);
  // If the show was deleted, nothing tells which of the two copies was meant. So both count as deleted.
  if (outcome === 'added' && isDeleted(db, { kind: 'show', id: game.id }))
    markDeleted(db, { kind: 'show', id }, now);
  return takesId ? 'added' : outcome;
}

/** One event or one Undo, as a change to a stored show. */
export interface ShowChange {
  game: HostedGame;
  isOver: boolean;
  /** How many events at the start of the record stay as they were. */
  unchanged: number;
  digestBefore: string;
  digest: string;
}

/**
 * Changes only a copy that still has exactly the events that the change began from. So a second computer that is behind
 * cannot shorten a show that has gone on. If there is no such copy, the whole show is merged.
 */
export function saveShowChange(db: Connection, change: ShowChange): void {
  const { game, isOver, unchanged, digestBefore, digest } = change;
  const firstId = firstIdOf(game.id);
  // A digest is hexadecimal, so the id of every copy sorts before the one that ends in `_g`.
  const sql = 'SELECT id FROM hosted_games WHERE id >= ? AND id <= ? AND digest = ?';
  const copy = db.get<{ id: string }>(sql, firstId, `${firstId}_g`, digestBefore);
  if (copy) putEvents(db, { ...game, id: copy.id }, unchanged, digest, isOver);
  else mergeShow(db, game, isOver, game.playedAt);
}
