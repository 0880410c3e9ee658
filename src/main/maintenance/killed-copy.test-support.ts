// A program for kills.slow.test.ts: it does one action, and is killed at the step that it is given.
import fs from 'node:fs';
import { DatabaseSync, StatementSync } from 'node:sqlite';

const STATEMENTS_A_STEP = 50;
const [folder = '', action = '', lastStep, file = ''] = process.argv.slice(2);
let [steps, statements] = [0, 0];
let [isArmed, isWriting] = [false, false];

function step(): void {
  if (isArmed && ++steps === Number(lastStep)) process.kill(process.pid, 'SIGKILL');
}

/** Makes a step of the moment before each call that `isStep` picks, and of the moment after. */
function watch<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  isStep: (self: Owner) => boolean,
): void {
  const real = owner[name] as (...args: unknown[]) => unknown;
  Object.defineProperty(owner, name, {
    value(this: Owner, ...args: unknown[]): unknown {
      const counts = isStep(this);
      if (counts) step();
      const result = real.apply(this, args);
      if (counts) step();
      return result;
    },
  });
}

/** The commit of a transaction that writes, and some places before it. */
function isStepOfWriting(sql: string): boolean {
  if (sql === 'BEGIN IMMEDIATE') isWriting = true;
  const isCommit = sql === 'COMMIT' && isWriting;
  if (isCommit || sql === 'ROLLBACK') isWriting = false;
  return isCommit || (isWriting && ++statements % STATEMENTS_A_STEP === 0);
}

for (const name of ['renameSync', 'rmSync'] as const) watch(fs, name, () => true);
watch(StatementSync.prototype, 'run', ({ sourceSQL }) => isStepOfWriting(sourceSQL));
watch(DatabaseSync.prototype, 'exec', ({ isTransaction }) => isTransaction);

// Only now, because libraries keep their own references to `fs`'s functions.
const { RunningCopy } = await import('../running-copy.test-support');
isArmed = action === 'upgrade' || action === 'salvage';
const copy = new RunningCopy(folder);
await copy.ready;
isArmed = true;
if (action === 'import') await copy.importFrom(file);
if (action === 'delete') copy.act(() => copy.players.delete(copy.players.current.id));
if (action === 'erase') await copy.recentlyDeleted.erase('all');
if (action === 'finish' && copy.games.show(copy.lobby.openGames[0]?.id ?? '').ok) copy.play();
