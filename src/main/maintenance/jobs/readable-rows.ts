// Reads what can still be read of a damaged database, into a new one of the same format.
//
// SQLite keeps a table as a tree of pages, with the rows in its leaves, and gives up at the first bad page. A leaf is also
// a whole table by itself. So each leaf of a broken table is copied over the table's root page in turn, and SQLite reads it
// there. Only the rows that were on a bad page are lost.
import fs from 'node:fs';
import { connect } from '../../storage/database-file';
import { migrate } from '../../storage/migrations/migrate';
import { Connection, withConnection } from '../../storage/sql/connection';
import { STORAGE_VERSION, versionOf } from '../../storage/sql/version';
import { errorCode, fromNewerRelease } from '../../storage/file-errors';

const PAGE_BYTES = 4096;
/** The first byte of a leaf that holds a table's rows. */
const TABLE_LEAF = 0x0d;
/** Where SQLite's header says how many pages there are. With zero there, it goes by the size of the file. */
const PAGE_COUNT_BYTES = [28, 32] as const;
/** In SQLite's defensive mode, `writable_schema` would be ignored. */
const OPTIONS = { readOnly: false, defensive: false };

/** False if the file's own damage stopped the work. A full disk, say, is thrown on. */
function succeedsDespiteDamage(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (['EIO', 'ENOSPC', 'EBUSY', 'EROFS', 'ECANTOPEN'].includes(errorCode(error))) throw error;
    return false;
  }
}

/** Opens it afresh, since its pages are changed in between. */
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

/** The schema's pages lead to the tables. They do not move, so a backup's can stand in for lost ones. */
function borrowSchema(file: string, schemaBackup: string): void {
  for (const { number } of withConnection(connect(schemaBackup, 'read'), (db) =>
    db.all<Page>(`${PAGES} WHERE name = 'sqlite_schema'`),
  )) {
    const page = readPage(schemaBackup, number);
    writePage(file, number, number === 1 ? page.fill(0, ...PAGE_COUNT_BYTES) : page);
  }
}

/** False unless every row came across. */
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

/** A leaf that no table leads to any more has lost the page above it, and may be any broken table's. */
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
 * `damaged` must be a copy, since it is written to. Gives the tables that could not be read whole, or null if the file
 * is no database of ours.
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
      // A table with no row ids is stored as an index, whose leaves look like any other's. It is read from its far end.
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
