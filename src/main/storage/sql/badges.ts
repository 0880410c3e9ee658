import * as v from 'valibot';
import { BADGES, badgesUnlockedBetween, wornBadge, type BadgeId } from '../../../engine/records/badges';
import type { FinishedGame } from '../../../engine/records/saved-game';
import type { Connection } from './connection';
import { parseAs } from './json';
import { playerList } from './players';

const STARS = `SELECT count(*) AS stars FROM knowledge WHERE player_id = ? AND kind = 'step' AND learned_in IS NOT NULL`;

const ChosenBadgeSchema = v.object({ badge: v.picklist(BADGES) });

const count = (db: Connection, sql: string, ...values: (string | number)[]): number =>
  db.get<{ stars: number }>(sql, ...values)?.stars ?? 0;

export const starCountOf = (db: Connection, playerId: string): number => count(db, STARS, playerId);

export function badgeOf(db: Connection, playerId: string): BadgeId {
  const row = db.get<{ remembered: string }>('SELECT remembered FROM players WHERE id = ?', playerId);
  return wornBadge(starCountOf(db, playerId), row && parseAs(ChosenBadgeSchema, row.remembered)?.badge);
}

export const playersWithBadges = (
  db: Connection,
): { id: string; name: string; games: number; badge: BadgeId }[] =>
  playerList(db).map((player) => ({ ...player, badge: badgeOf(db, player.id) }));

/** The badges that a game's stars unlocked. Later games and shows are left out, as a result can be opened again. */
export function badgesUnlockedIn(db: Connection, { id, playerId, finishedAt }: FinishedGame): BadgeId[] {
  const finishedLater = `SELECT 1 FROM games WHERE games.id = learned_in AND state = 'finished' AND place > ?2
    UNION ALL SELECT 1 FROM counted_shows WHERE counted_shows.id = learned_in AND at > ?2`;
  const after = count(db, `${STARS} AND NOT EXISTS (${finishedLater})`, playerId, finishedAt);
  return badgesUnlockedBetween(after - count(db, `${STARS} AND learned_in = ?`, playerId, id), after);
}
