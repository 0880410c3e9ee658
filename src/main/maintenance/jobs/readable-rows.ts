// Copies what can still be read of a damaged database into a new one of the same format.
//
// SQLite keeps a table as a tree of pages, with the rows in the leaf pages, and it stops reading at the first bad page.
// A leaf is also a valid table by itself. So each leaf of a broken table is copied over the table's root page in turn,
// and SQLite reads it there. Only the rows that were on a bad page are lost.
import fs from 'node:fs';
import { connect } from '../../storage/database-file';
import { migrate } from '../../storage/migrations/migrate';
import { Connection, withConnection } from '../../storage/sql/connection';
import { STORAGE_VERSION, versionOf } from '../../storage/sql/version';
import { errorCode, fromNewerRelease } from '../../storage/file-errors';

const PAGE_BYTES = 4096;
/** The first byte of a leaf page that holds a table's rows. */
const TABLE_LEAF = 0x0d;
/** The bytes of SQLite's header that hold the number of pages. If they are zero, SQLite uses the size of the file. */
const PAGE_COUNT_BYTES = [28, 32] as const;
/** Defensive mode is off, because it would make SQLite ignore `writable_schema`. */
const OPTIONS = { readOnly: false, defensive: false };

/**
 * Runs the work, and returns false if damage in the file stopped it. Other failures, such as a full disk, are thrown.
 */
function succeedsDespiteDamage(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (['EIO', 'ENOSPC', 'EBUSY', 'EROFS', 'ECANTOPEN'].includes(errorCode(error))) throw error;
    return false;
  }
}

/**
 * Runs the work on a new connection to the damaged file. An old connection would not see the pages that we overwrite.
 */
const withDamagedFile = (file: string, work: (db: Connection) => void): boolean =>
  succeedsDespiteDamage(() =>
    withConnection(new Connection(file, OPTIONS), (db) => {
      // This lets SQLite read a file that is cut short, or whose schema has a bad entry.
      db.exec('PRAGMA writable_schema = ON');
      work(db);
    }),
  );

/** Pages are counted from 1. */
function readPage(file: string, number: number): Buffer {
  const [page, descriptor] = [Buffer.alloc(PAGE_BYTES), fs.openSync(file, 'r')];
  fs.readSync(descriptor, page, 0, PAGE_BYTES, (number - 1) * PAGE_BYTES);
  fs.closeSync(descriptor);
  return page;
}

function writePage(file: string, number: number, page: Buffer): void {
  const descriptor = fs.openSync(file, 'r+');
  fs.writeSync(descriptor, page, 0, PAGE_BYTES, (number - 1) * PAGE_BYTES);
  fs.closeSync(descriptor);
}

const PAGES = 'SELECT name, pageno AS number FROM dbstat';
type Page = { name: string; number: number };

function readableFormatOf(file: string): number {
  let format = 0;
  withDamagedFile(file, (db) => {
    db.all('SELECT * FROM sqlite_schema');
    format = versionOf(db);
  });
  return format;
}

/** Copies the schema's pages from a backup over the damaged ones. This works because the schema's pages do not move. */
function borrowSchema(file: string, schemaBackup: string): void {
  for (const { number } of withConnection(connect(schemaBackup, 'read'), (db) =>
    db.all<Page>(`${PAGES} WHERE name = 'sqlite_schema'`),
  )) {
    const page = readPage(schemaBackup, number);
    writePage(file, number, number === 1 ? page.fill(0, ...PAGE_COUNT_BYTES) : page);
  }
}

/** Copies the readable rows of one table. Returns true only if every row was copied. */
function copyRows(file: string, to: Connection, table: string, backwards = false): boolean {
  const columns = to.all<{ name: string; pk: number }>(
    'SELECT name, pk FROM pragma_table_info(?) ORDER BY pk',
    table,
  );
  const names = columns.map(({ name }) => `"${name}"`).join();
  const insert = `INSERT OR IGNORE INTO ${table} (${names}) VALUES (${columns.map(() => '?').join()})`;
  const order = backwards
    ? `ORDER BY ${columns
        .filter(({ pk }) => pk > 0)
        .map(({ name }) => `"${name}" DESC`)
        .join()}`
    : '';
  let refused = 0;
  const isRead = withDamagedFile(file, (from) => {
    for (const row of from.prepare(`SELECT ${names} FROM ${table} NOT INDEXED ${order}`).iterate())
      refused += Number(!succeedsDespiteDamage(() => to.run(insert, ...Object.values(row))));
  });
  return isRead && refused === 0;
}

/**
 * Copies the rows of the broken tables one leaf at a time. A leaf whose parent page is lost has no known table, so it
 * is tried in every broken table.
 */
function copyLeaves(file: string, to: Connection, tables: string[]): void {
  const [owners, roots] = [new Map<number, string>(), new Map<string, number>()];
  withDamagedFile(file, (db) => {
    for (const { name, number } of db.all<Page>('SELECT name, rootpage AS number FROM sqlite_schema'))
      roots.set(name, number);
  });
  for (const owner of ['sqlite_schema', ...roots.keys()]) {
    withDamagedFile(file, (db) => {
      for (const { number } of db.each<Page>(`${PAGES} WHERE name = ?`, owner)) owners.set(number, owner);
    });
  }
  const pageCount = Math.ceil(fs.statSync(file).size / PAGE_BYTES);
  for (const [table, root] of [...roots].filter(([name]) => tables.includes(name))) {
    for (let number = 2; number <= pageCount; number++) {
      const page = number !== root && (owners.get(number) ?? table) === table && readPage(file, number);
      if (!page || page[0] !== TABLE_LEAF) continue;
      writePage(file, root, page);
      copyRows(file, to, table);
    }
  }
}

/**
 * `damaged` must be a copy, because this function writes to it. Returns the tables that could not be read completely,
 * or null if the file is not a Primetime database.
 */
export function copyReadableRows(damaged: string, target: string, schemaBackup?: string): string[] | null {
  if (schemaBackup && readableFormatOf(damaged) < 2)
    succeedsDespiteDamage(() => borrowSchema(damaged, schemaBackup));
  const format = readableFormatOf(damaged);
  if (format < 2) return null;
  if (format > STORAGE_VERSION) throw fromNewerRelease(damaged);
  return withConnection(new Connection(target, { enableForeignKeyConstraints: false }), (to) => {
    migrate(to, format);
    const tables = to.all<{ name: string; isIndex: number }>(
      `SELECT name, wr AS isIndex FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'`,
    );
    return to.writingUncounted(() => {
      const broken = tables.filter(({ name }) => !copyRows(damaged, to, name));
      // A table with no row ids is stored as an index, and its leaves look like those of any other index. So the table
      // is read a second time, backwards, to get the rows after the damage.
      for (const { name } of broken.filter(({ isIndex }) => isIndex)) copyRows(damaged, to, name, true);
      copyLeaves(
        damaged,
        to,
        broken.filter(({ isIndex }) => !isIndex).map(({ name }) => name),
      );
      return broken.map(({ name }) => name);
    });
  });
}
