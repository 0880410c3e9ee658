import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import electron from 'electron';

// The tests may be on Node 20, which has no SQLite, so they borrow Electron's Node.
const OPTIONS = { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }, maxBuffer: 2 ** 30, stdio: 'pipe' };
const withDatabase = (saves, readOnly, script, ...args) => [
  '-e',
  `const db = new (require('node:sqlite').DatabaseSync)(process.argv[1], { readOnly: ${readOnly}, timeout: 20000 });
   ${script}`,
  path.join(saves, 'primetime.db'),
  ...args,
];

export function query(saves, sql) {
  const script = 'console.log(JSON.stringify(db.prepare(process.argv[2]).all()))';
  return JSON.parse(execFileSync(electron, withDatabase(saves, true, script, sql), OPTIONS).toString());
}

export const gamesIn = (saves, where = 'true') =>
  query(saves, `SELECT game FROM games WHERE ${where} ORDER BY place`).map(({ game }) => JSON.parse(game));

export const latestOpenGame = (saves) => gamesIn(saves, `state = 'open'`).at(-1);

export const latestHosted = (saves) =>
  JSON.parse(
    query(saves, 'SELECT game FROM hosted_games ORDER BY played_at DESC, rowid DESC LIMIT 1')[0].game,
  );

/** Another program holds the database's lock, until the result is called or the tests end. */
export async function lockDatabase(saves) {
  const script = `db.exec('BEGIN EXCLUSIVE'); console.log('locked'); process.stdin.on('end', () => db.close()).resume()`;
  const holder = spawn(electron, withDatabase(saves, false, script), OPTIONS);
  await once(holder.stdout, 'data');
  return async () => {
    holder.stdin.end();
    await once(holder, 'exit');
  };
}
