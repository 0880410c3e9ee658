import { PlanSchema, type Plan } from '../../../engine/hosting/plan';
import { PrizeListSchema, type PrizeList } from '../../../engine/hosting/prize-lists';
import { HostedGameSchema, type HostedGame } from '../../../engine/hosting/record';
import type { Connection } from './connection';
import { parseAs } from './json';

export function findHosted(db: Connection, id: string): HostedGame | undefined {
  const row = db.get<{ game: string }>('SELECT game FROM hosted_games WHERE id = ?', id);
  return parseAs(HostedGameSchema, row?.game);
}

/** The latest first. */
export const hostedGames = (db: Connection, take = -1, skip = 0): HostedGame[] =>
  db
    .all<{ game: string }>(
      'SELECT game FROM hosted_games ORDER BY played_at DESC, rowid DESC LIMIT ? OFFSET ?',
      take,
      skip,
    )
    .flatMap(({ game }) => parseAs(HostedGameSchema, game) ?? []);

export const countHosted = (db: Connection): number =>
  db.get<{ count: number }>('SELECT count(*) AS count FROM hosted_games')?.count ?? 0;

/** The latest game, if it is not over. It reads no record, so that Home need not wait for one. */
export const unfinishedHosted = (db: Connection): { id: string; playedAt: number } | undefined =>
  db.get(
    `SELECT id, played_at AS playedAt FROM (SELECT * FROM hosted_games ORDER BY played_at DESC, rowid DESC LIMIT 1)
     WHERE NOT is_over`,
  );

export const putHosted = (db: Connection, game: HostedGame, isOver: boolean): void =>
  db.run(
    'REPLACE INTO hosted_games VALUES (?, ?, ?, ?)',
    game.id,
    game.playedAt,
    Number(isOver),
    JSON.stringify(game),
  );

export const deleteHosted = (db: Connection, id: string): void =>
  db.run('DELETE FROM hosted_games WHERE id = ?', id);

/** In the order in which they were made. */
export const prizeLists = (db: Connection): PrizeList[] =>
  db
    .all<{ list: string }>('SELECT list FROM prize_lists ORDER BY rowid')
    .flatMap(({ list }) => parseAs(PrizeListSchema, list) ?? []);

export const putPrizeList = (db: Connection, list: PrizeList): void =>
  db.run(
    'INSERT INTO prize_lists VALUES (?, ?) ON CONFLICT DO UPDATE SET list = excluded.list',
    list.id,
    JSON.stringify(list),
  );

export const deletePrizeList = (db: Connection, id: string): void =>
  db.run('DELETE FROM prize_lists WHERE id = ?', id);

export const findPlan = (db: Connection): Plan | undefined =>
  parseAs(PlanSchema, db.get<{ plan: string }>('SELECT plan FROM host_plan')?.plan);

export const putPlan = (db: Connection, plan: Plan): void =>
  db.run('REPLACE INTO host_plan VALUES (1, ?)', JSON.stringify(plan));
