import { randomUUID } from 'node:crypto';
import type { SQLInputValue } from 'node:sqlite';
import { connect, copyDatabase } from './database-file';
import type { Connection } from './sql/connection';

/** What playing needs. None of it grows with the history. */
const EVERYDAY_ROWS = {
  players: 'true',
  standings: 'true',
  packs: 'true',
  games: `state = 'open'`,
  prize_lists: 'true',
  host_plan: 'true',
  hosted_games: 'played_at = (SELECT max(played_at) FROM hosted_games)',
};

/** A database in memory, which a worker can open too. Play goes on in it whenever the file cannot be used. */
export class StandIn {
  readonly location = `file:/${randomUUID()}?vfs=memdb`;
  readonly db: Connection = connect(this.location, 'write');
  /** False while it lacks earlier games that the file has. */
  isWhole = false;

  static ofEverydayRows(source: Connection): StandIn {
    const standIn = new StandIn();
    standIn.db.writing(() => {
      for (const [table, wanted] of Object.entries(EVERYDAY_ROWS)) {
        for (const row of source.all<Record<string, SQLInputValue>>(
          `SELECT * FROM ${table} WHERE ${wanted}`,
        )) {
          const values = Object.values(row);
          standIn.db.run(`INSERT INTO ${table} VALUES (${values.map(() => '?').join()})`, ...values);
        }
      }
    });
    return standIn;
  }

  /** Null if the file cannot be read. */
  static async ofWhole(file: string): Promise<StandIn | null> {
    const standIn = new StandIn();
    try {
      await copyDatabase(file, standIn.location);
      standIn.isWhole = true;
      return standIn;
    } catch {
      standIn.db.close();
      return null;
    }
  }
}
