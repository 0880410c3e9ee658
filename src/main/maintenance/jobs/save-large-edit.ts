import { ok, type Result } from '../../../engine/result';
import { connect } from '../../storage/database-file';
import { withConnection } from '../../storage/sql/connection';
import { storePackEdit, type PackChange } from '../../storage/sql/pack-edits';

export function saveLargeEdit({
  database,
  edit,
  now,
}: {
  database: string;
  edit: PackChange;
  now: number;
}): Result<null, never> {
  withConnection(connect(database, 'write'), (db) => db.writing(() => storePackEdit(db, edit, now)));
  return ok(null);
}
