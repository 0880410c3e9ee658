import * as v from 'valibot';
import { IdSchema } from '../../../engine/records/id';
import {
  newPlayer,
  PlayerSchema,
  RememberedSchema,
  withoutStarterPack,
  type Player,
  type Remembered,
} from '../../../engine/records/player';
import { listOf, message } from '../../../messages/message';
import { parseJson } from '../json-text';
import { classNamesOf } from './classes';
import type { Connection } from './connection';
import { isDeleted, isErased } from './deletions';
import { editItem, findItem, itemSchema, stampsIn, type ItemTable, type StampColumns } from './items';

type Row = StampColumns & { id: string; name: string; remembered: string };

export const PLAYERS: ItemTable<string, Remembered> = {
  kind: 'player',
  schema: itemSchema(
    IdSchema,
    PlayerSchema.entries.name,
    v.fallback(v.pipe(RememberedSchema, v.transform(withoutStarterPack)), () => newPlayer('', '').remembered),
  ),
  rows: (db, id) =>
    (id === undefined
      ? db.all<Row>('SELECT * FROM players ORDER BY number')
      : db.all<Row>('SELECT * FROM players WHERE id = ?', id)
    ).map((row) => ({ id: row.id, value: row.name, setting: parseJson(row.remembered), ...stampsIn(row) })),
  put: (db, { id, value, stamp, setting, settingAt }) =>
    db.run(
      `INSERT INTO players (id, name, remembered, stamp, setting_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
       name = excluded.name, remembered = excluded.remembered, stamp = excluded.stamp, setting_at = excluded.setting_at`,
      ...[id, value, JSON.stringify(setting), JSON.stringify(stamp), settingAt],
    ),
  labelOf(db, { id, value: name }) {
    const [item, classes] = [message('item.player', { name }), classNamesOf(db, id)];
    return classes.length > 0
      ? message('schoolClass.pupilOf', { name: item, classes: listOf(classes) })
      : item;
  },
  labelOfDamaged: (_db, { value }) => message('item.player', { name: String(value) }),
};

/** Lists the players, each with the number of their finished and open games. */
export const playerList = (db: Connection): { id: string; name: string; games: number }[] =>
  db.all(`
    SELECT id, name,
      coalesce(finished, 0) + (SELECT count(*) FROM games WHERE player_id = live_players.id AND state = 'open') AS games
    FROM live_players LEFT JOIN standings ON player_id = id ORDER BY number`);

/** Returns the name of every player, including the deleted ones. */
export const allNames = (db: Connection): string[] =>
  db.all<{ name: string }>('SELECT name FROM players').map(({ name }) => name);

export const hasPlayer = (db: Connection, id: string): boolean =>
  db.get('SELECT 1 FROM players WHERE id = ?', id) !== undefined;

export function findPlayer(db: Connection, id: string): Player | undefined {
  const item = isDeleted(db, { kind: 'player', id }) ? undefined : findItem(db, PLAYERS, id);
  return item && { id, name: item.value, remembered: item.setting };
}

export const nameOfPlayer = (db: Connection, id: string): string =>
  db.get<{ name: string }>('SELECT name FROM players WHERE id = ?', id)?.name ?? '';

/** Stores a new player. It does nothing if the player is already stored, deleted or erased. */
export function addPlayer(db: Connection, player: Player, now: number): void {
  const { id, name, remembered } = player;
  if (hasPlayer(db, id) || isErased(db, { kind: 'player', id })) return;
  editItem(db, PLAYERS, undefined, { id, value: name, setting: remembered }, now);
}

/**
 * Edits a player. The edit is a function of the stored player, so that it keeps what another copy of the app has
 * changed.
 */
export function changePlayer(
  db: Connection,
  id: string,
  change: (stored: Player) => Partial<Player>,
  now: number,
): void {
  const stored = findItem(db, PLAYERS, id);
  if (!stored) return;
  const player = { id, name: stored.value, remembered: stored.setting };
  const { name, remembered } = { ...player, ...change(player) };
  editItem(db, PLAYERS, stored, { id, value: name, setting: remembered }, now);
}
