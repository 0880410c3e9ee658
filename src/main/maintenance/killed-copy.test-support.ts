// A program that kills.slow.test.ts runs. It does one action, and kills itself at the kill point with the given number.
import fs from 'node:fs';
import { DatabaseSync, StatementSync } from 'node:sqlite';

const STATEMENTS_PER_KILL_POINT = 50;
const [folder = '', action = '', lastKillPoint, file = ''] = process.argv.slice(2);
let [killPoints, statements] = [0, 0];
let [isArmed, isWriting] = [false, false];

function passKillPoint(): void {
  if (isArmed && ++killPoints === Number(lastKillPoint)) process.kill(process.pid, 'SIGKILL');
}

/** Adds a kill point before and after each call that `isKillPoint` picks. */
function watch<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  isKillPoint: (self: Owner) => boolean,
): void {
  const real = owner[name] as (...args: unknown[]) => unknown;
  Object.defineProperty(owner, name, {
    value(this: Owner, ...args: unknown[]): unknown {
      const counts = isKillPoint(this);
      if (counts) passKillPoint();
      const result = real.apply(this, args);
      if (counts) passKillPoint();
      return result;
    },
  });
}

/** Picks the commit of a transaction that writes, and some of the statements before it. */
function isKillPointOfWriting(sql: string): boolean {
  if (sql === 'BEGIN IMMEDIATE') isWriting = true;
  const isCommit = sql === 'COMMIT' && isWriting;
  if (isCommit || sql === 'ROLLBACK') isWriting = false;
  return isCommit || (isWriting && ++statements % STATEMENTS_PER_KILL_POINT === 0);
}

for (const name of ['renameSync', 'rmSync'] as const) watch(fs, name, () => true);
for (const name of ['appendFileSync', 'writeSync', 'fsyncSync', 'utimesSync'] as const)
  watch(fs, name, () => action === 'picture');
watch(StatementSync.prototype, 'run', ({ sourceSQL }) => isKillPointOfWriting(sourceSQL));
watch(DatabaseSync.prototype, 'exec', ({ isTransaction }) => isTransaction);

// Import the app only after `fs` is patched, because libraries keep their own references to its functions.
const { RunningCopy } = await import('../running-copy.test-support');
isArmed = action === 'upgrade' || action === 'salvage';
const copy = new RunningCopy(folder);
await copy.ready;
isArmed = true;
if (action === 'import') await copy.importFrom(file);
if (action === 'delete') copy.act(() => copy.players.delete(copy.players.current.id));
if (action === 'erase') await copy.recentlyDeleted.erase('all');
if (action === 'picture') {
  const added = await copy.media.add(fs.readFileSync(file));
  const { addPack } = await import('../making.test-support');
  if (added.ok)
    addPack(copy, [{ text: 'Which flag?', right: 'Ours', wrong: [], picture: { ...added.value, alt: '' } }]);
}
if (action === 'finish' && copy.games.show(copy.lobby.openGames[0]?.id ?? '').ok) copy.play();
