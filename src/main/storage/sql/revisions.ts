// Revisions say which work a database holds. It holds its own revisions, and those of every database that was merged
// into it.
import type { Connection, Revision } from './connection';

export const hasRevision = (db: Connection, revision: Revision): boolean =>
  db.descendsFrom(revision) ||
  db.get(
    'SELECT 1 FROM merged_revisions WHERE writer = ? AND number >= ?',
    revision.writer,
    revision.number,
  ) !== undefined;

export const allRevisions = (db: Connection): Revision[] =>
  db.all('SELECT writer, number FROM revisions UNION SELECT writer, number FROM merged_revisions');

export function addMergedRevisions(db: Connection, revisions: readonly Revision[]): void {
  const sql =
    'INSERT INTO merged_revisions VALUES (?, ?) ON CONFLICT DO UPDATE SET number = max(number, excluded.number)';
  for (const { writer, number } of revisions) db.run(sql, writer, number);
}
