// Runs a command that is not trusted: a student's program, or the compiler on a student's source. Every run has limits
// on time and output. A confined run also has a bare environment, limits on memory and disk, and a sandbox if the
// computer has one. Going over a limit gives a `Failure` in the result, and throws nothing.
import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import path from 'node:path';
import { environmentOf } from './environment';
import { exitFailure, startFailure, type Exit } from './exit-failure';
import { launchCommand } from './launch';
import type { Failure, Input, CommandJob, Limits, Run } from './run';
import { IS_WINDOWS, killTree, killProcessesIn, removeFolder, type Scratch } from './scratch';
import { holdsMoreThan, MEGABYTE, overDisk, watchUsage } from './usage';

/**
 * How long the pipes may stay open after the program has ended. After that, leftover processes are found and killed.
 */
const OPEN_PIPES_WAIT_MS = 20;
/** How long to wait for a killed program to end, before the check continues without it. */
const KILL_WAIT_MS = 2000;

const notStartedRun = ({ code, message }: NodeJS.ErrnoException): Run => ({
  stdout: '',
  stderr: '',
  failure: startFailure(code ?? message),
});

function watch(scratch: Scratch, cwd: string, job: CommandJob, input: Input, limits: Limits): Promise<Run> {
  return new Promise((resolve) => {
    const run: Run = { stdout: '', stderr: '', failure: null };
    const [file, ...args] = launchCommand(job, cwd, limits);
    const env = environmentOf(job, cwd);
    const child = spawn(file, args, { cwd, env, detached: !IS_WINDOWS, windowsHide: true });
    child.on('error', (error) => resolve(notStartedRun(error)));
    if (child.pid === undefined) return;
    scratch.children.add(child);
    let exit: Exit | undefined;

    const stop = (failure: Failure | null): void => {
      run.failure ??= failure;
      stopWatching?.();
      killTree(child);
      child.stdout.destroy();
      child.stderr.destroy();
      clearTimeout(timer);
      timer = setTimeout(finish, KILL_WAIT_MS);
    };
    const finish = (): void => {
      clearTimeout(timer);
      child.stdin.destroy();
      child.unref();
      scratch.children.delete(child);
      resolve({ ...run, failure: run.failure ?? (exit ? exitFailure(exit, run, job, limits) : null) });
    };
    const send = (): void => {
      const { text, isLast } = typeof input === 'string' ? { text: input, isLast: true } : input(run.stdout);
      child.stdin[isLast ? 'end' : 'write'](text, 'utf8');
    };
    const stopWatching = job.confinement && watchUsage(child.pid, cwd, limits, stop);
    let timer = setTimeout(stop, limits.timeMs, {
      kind: 'hang',
      what: 'hung, and was stopped at the time limit',
    });
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        run[name] += text;
        if (run.stdout.length + run.stderr.length > limits.characters) {
          stop({ kind: 'flood', what: `flooded its output with over ${limits.characters} characters` });
        } else if (name === 'stdout' && child.stdin.writable) send();
      });
    }
    // A program may end without reading all of its input, which is not an error.
    child.stdin.on('error', () => child.stdin.destroy());
    send();

    child.on('exit', (code, signal) => {
      exit = { code, signal };
      stopWatching?.();
      killTree(child);
      clearTimeout(timer);
      timer = setTimeout(() => {
        killProcessesIn(cwd);
        timer = setTimeout(stop, OPEN_PIPES_WAIT_MS * 10, null);
      }, OPEN_PIPES_WAIT_MS);
    });
    child.on('close', finish);
  });
}

/**
 * Runs a job within limits, in a given folder inside the scratch folder. Its child processes are killed when it ends.
 */
export async function limitedRunIn(
  scratch: Scratch,
  folder: string,
  job: CommandJob,
  input: Input,
  limits: Limits,
): Promise<Run> {
  // Some failures to start are thrown rather than emitted, such as a file built for another system.
  const run = await watch(scratch, folder, job, input, limits).catch(notStartedRun);
  // Measure once more, because a quick run can fill its folder and end before the first measurement.
  const isOverDisk = job.confinement && holdsMoreThan(folder, limits.diskMb * MEGABYTE);
  return isOverDisk ? { ...run, failure: overDisk(limits) } : run;
}

/** Runs a job within limits, in a new folder that is deleted afterwards. */
export async function limitedRun(
  scratch: Scratch,
  job: CommandJob,
  input: Input,
  limits: Limits,
): Promise<Run> {
  const folder = mkdtempSync(path.join(scratch.folder, 'run-'));
  try {
    return await limitedRunIn(scratch, folder, job, input, limits);
  } finally {
    // The folder is nearly always empty. Removing it asynchronously lets other runs start meanwhile.
    await rmdir(folder).catch(() => removeFolder(folder));
  }
}
