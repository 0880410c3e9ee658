import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import path from 'node:path';
import type { Failure, Input, Run } from './run';
import { IS_WINDOWS, killTree, killWorkersIn, removeFolder, type Scratch } from './scratch';

export type CommandLine = [file: string, ...args: string[]];

export interface Limits {
  timeMs: number;
  /** Standard output and standard error together. */
  characters: number;
}

/** How long the pipes may stay open after the program has ended, before whoever holds them is looked for. */
const LINGER_MS = 20;
/** How long a program may take to die, before the check goes on without it. */
const DYING_MS = 2000;
/** Windows reports a crash as an exit code from here up. */
const FIRST_CRASH_CODE = 0xc0000000;
/** Windows' loader did not find a DLL, found the wrong version, or found one for another processor. */
const DLL_CODES = [0xc0000135, 0xc0000139, 0xc000007b];
const LOADER_COMPLAINT = /error while loading shared libraries|^dyld\b.*Library not loaded/;

function exitFailure(code: number | null, signal: string | null): Failure | null {
  if (code === 0) return null;
  if (code !== null && DLL_CODES.includes(code)) return lacking('DLL');
  if (code !== null && code < FIRST_CRASH_CODE)
    return { kind: 'exit', what: `exited with code ${code}, not 0` };
  return { kind: 'crash', what: `crashed (${signal ?? `0x${code?.toString(16)}`})` };
}

const lacking = (library: string): Failure => ({
  kind: 'start',
  what: `could not be started, because this computer lacks a ${library} that it needs. That is no fault in its code`,
});

const startFailure = ({ code, message }: NodeJS.ErrnoException): Failure => ({
  kind: 'start',
  what: `could not be started (${code ?? message})`,
});

function watch(
  scratch: Scratch,
  cwd: string,
  [file, ...args]: CommandLine,
  input: Input,
  limits: Limits,
): Promise<Run> {
  return new Promise((resolve) => {
    const run: Run = { stdout: '', stderr: '', failure: null };
    const child = spawn(file, args, {
      cwd,
      env: scratch.environment,
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    child.on('error', (error) => resolve({ ...run, failure: startFailure(error) }));
    if (child.pid === undefined) return;
    scratch.children.add(child);

    const stop = (failure: Failure | null): void => {
      run.failure ??= failure;
      killTree(child);
      child.stdout.destroy();
      child.stderr.destroy();
      clearTimeout(timer);
      timer = setTimeout(finish, DYING_MS);
    };
    const finish = (): void => {
      clearTimeout(timer);
      child.stdin.destroy();
      child.unref();
      scratch.children.delete(child);
      const isUnloadable = run.failure && run.stdout === '' && LOADER_COMPLAINT.test(run.stderr);
      resolve(isUnloadable ? { ...run, failure: lacking('library') } : run);
    };
    const send = (): void => {
      const { text, isLast } = typeof input === 'string' ? { text: input, isLast: true } : input(run.stdout);
      child.stdin[isLast ? 'end' : 'write'](text, 'utf8');
    };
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
    // A program is free to end without reading all of its input.
    child.stdin.on('error', () => child.stdin.destroy());
    send();

    child.on('exit', (code, signal) => {
      run.failure ??= exitFailure(code, signal);
      killTree(child);
      clearTimeout(timer);
      timer = setTimeout(() => {
        killWorkersIn(cwd);
        timer = setTimeout(stop, LINGER_MS * 10, null);
      }, LINGER_MS);
    });
    child.on('close', finish);
  });
}

/** Runs a command within limits, in a new folder that goes when it ends, as does all that it started. */
export async function limitedRun(
  scratch: Scratch,
  command: CommandLine,
  input: Input,
  limits: Limits,
): Promise<Run> {
  const cwd = mkdtempSync(path.join(scratch.folder, 'run-'));
  try {
    return await watch(scratch, cwd, command, input, limits);
  } catch (error) {
    // Some failures to start are thrown rather than emitted, such as a file built for another system.
    return { stdout: '', stderr: '', failure: startFailure(error as Error) };
  } finally {
    // Nearly always empty, and removing it off this thread lets other runs start.
    await rmdir(cwd).catch(() => removeFolder(cwd));
  }
}
