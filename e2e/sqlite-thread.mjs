// Answers the tests' queries. The tests may be on Node 20, which has no SQLite, so one process of Electron's Node
// runs them all. Starting a process for each query would take longer than the move that it checks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import electron from 'electron';
import { runAsWorker } from 'synckit';

const SERVER = `
  process.on('message', ([file, sql]) => {
    let db;
    try {
      db = new (require('node:sqlite').DatabaseSync)(file, { readOnly: true, timeout: 20000 });
      const rows = db.prepare(sql).all();
      db.close();
      process.send({ rows });
    } catch (error) {
      if (db?.isOpen) db.close();
      process.send({ failure: error.message });
    }
  })`;
const server = spawn(electron, ['-e', SERVER], {
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
});

runAsWorker(async (file, sql) => {
  server.send([file, sql]);
  const [{ rows, failure }] = await once(server, 'message');
  if (failure) throw new Error(failure);
  return rows;
});
