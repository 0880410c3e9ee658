import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import electron from 'electron';
import { createSyncFn } from 'synckit';

const databaseIn = (saves) => path.join(saves, 'primetime.db');

let ask;

export function query(saves, sql) {
  ask ??= createSyncFn(path.resolve('e2e/sqlite-thread.mjs'));
  return ask(databaseIn(saves), sql);
}

export const gamesIn = (saves, where = 'true') =>
  query(saves, `SELECT game FROM games WHERE ${where} ORDER BY place`).map(({ game }) => JSON.parse(game));

export const latestOpenGame = (saves) => gamesIn(saves, `state = 'open'`).at(-1);

/** The record of the latest hosted show, as it was before its first event. */
export function latestShowAtStart(saves) {
  const [{ start }] = query(
    saves,
    'SELECT start FROM hosted_games ORDER BY played_at DESC, rowid DESC LIMIT 1',
  );
  return { ...JSON.parse(start), events: [] };
}

/** Another program holds the database's lock, until the result is called or the tests end. */
export async function lockDatabase(saves) {
  const script = `
    const db = new (require('node:sqlite').DatabaseSync)(process.argv[1], { timeout: 20000 });
    db.exec('BEGIN EXCLUSIVE'); console.log('locked'); process.stdin.on('end', () => db.close()).resume()`;
  const holder = spawn(electron, ['-e', script, databaseIn(saves)], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  await once(holder.stdout, 'data');
  return async () => {
    holder.stdin.end();
    await once(holder, 'exit');
  };
}
