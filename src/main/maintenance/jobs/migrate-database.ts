import { ok, type Result } from '../../../engine/result';
import { connect } from '../../storage/database-file';

/** Raises an older database to the current format. Opening it for writing does that. */
export function migrateDatabase(
  { database }: { database: string },
  onProgress: (share: number) => void,
): Result<null, never> {
  connect(database, 'write', onProgress).close();
  return ok(null);
}
