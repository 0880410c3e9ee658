import type { Connection } from './connection';

/** How a picture looks in stored JSON. A question's key also holds the file's name, but does not need the file. */
const REFERENCE = /"file":"([0-9a-f]{64}\.\w+)"/g;

/**
 * Returns every picture that a database refers to. It searches all the text in every table, so that a new table cannot
 * be forgotten, and so that a row which no longer parses still keeps its pictures.
 */
export function picturesIn(db: Connection): Set<string> {
  const files = new Set<string>();
  db.reading(() => {
    const columns = db.all<{ owner: string; name: string }>(
      `SELECT owner.name AS owner, field.name FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field
       WHERE owner.type = 'table' AND field.type = 'TEXT'`,
    );
    for (const { owner, name } of columns) {
      const sql = `SELECT "${name}" AS text FROM "${owner}" WHERE instr("${name}", '"file":"')`;
      for (const { text } of db.each<{ text: string }>(sql))
        for (const [, file = ''] of text.matchAll(REFERENCE)) files.add(file);
    }
  });
  return files;
}
