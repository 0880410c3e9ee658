import { writeFileSync } from 'atomically';
import { ok, refuse, type Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import { connect } from '../../storage/database-file';
import type { StoredSettings } from '../../storage/schemas';
import { using, type Connection } from '../../storage/sql/connection';
import { AnyGameSchema } from '../../storage/sql/games';
import { parseAs } from '../../storage/sql/json';
import { allStars } from '../../storage/sql/knowledge';
import { findPack, packList, packOf } from '../../storage/sql/packs';
import { allPlayers } from '../../storage/sql/players';
import { STORAGE_VERSION } from '../../storage/sql/schema';
import { causeOf } from '../../storage/trouble';
import { findPlan, hostedGames, prizeLists } from '../../storage/sql/hosting';

const LIST_OF_STATE = { open: 'openGames', abandoned: 'abandoned', finished: 'history' } as const;

/** Scores and tallies are left out, because they follow from the games. */
function contentsOf(
  db: Connection,
  onProgress: (share: number) => void,
): { data: object; games: number; missing: number } {
  const rows = db.all<{ number: number; state: keyof typeof LIST_OF_STATE; game: string }>(
    'SELECT number, state, game FROM games ORDER BY place, number',
  );
  const lists = { openGames: [] as object[], abandoned: [] as object[], history: [] as object[] };
  let missing = 0;
  rows.forEach((row, index) => {
    onProgress(index / rows.length);
    const game = parseAs(AnyGameSchema, row.game);
    const answered = db.all('SELECT turn, at, date FROM answers WHERE game_number = ?', row.number);
    if (game) lists[LIST_OF_STATE[row.state]].push({ ...game, answered });
    else missing++;
  });
  const packs = packList(db)
    .reverse()
    .flatMap(({ id }) => findPack(db, id) ?? [])
    .map((pack) => ({ id: pack.id, edition: pack.edition, ...packOf(pack) }));
  return {
    data: {
      players: allPlayers(db),
      ...lists,
      packs,
      stars: allStars(db),
      hosted: hostedGames(db).reverse(),
      prizeLists: prizeLists(db),
      plan: findPlan(db),
    },
    games: rows.length - missing,
    missing,
  };
}

/** Gives how many games it wrote, and how many it could not read. */
export function exportData(
  { database, target, settings }: { database: string; target: string; settings: StoredSettings },
  onProgress: (share: number) => void,
): Result<{ games: number; missing: number }, Message> {
  const { data, ...counts } = using(connect(database, 'read'), (db) =>
    db.reading(() => contentsOf(db, onProgress)),
  );
  try {
    const header = { app: 'primetime', format: STORAGE_VERSION, settings: { id: 'settings', ...settings } };
    writeFileSync(target, JSON.stringify({ ...header, ...data }));
    return ok(counts);
  } catch (error) {
    return refuse(message('file.notWritten', { cause: causeOf(error, target) }));
  }
}
