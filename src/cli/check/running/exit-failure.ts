import { constants } from 'node:os';
import { LAUNCHER } from './launch';
import type { Failure, CommandJob, Limits, Run } from './run';
import { overDisk, overMemory } from './usage';

export interface Exit {
  code: number | null;
  signal: string | null;
}

/** Windows reports a crash as an exit code of at least this value. */
const FIRST_CRASH_CODE = 0xc0000000;
/** The exit codes for a DLL that is missing, has the wrong version, or is for another processor. */
const DLL_CODES = [0xc0000135, 0xc0000139, 0xc000007b];
const LOADER_ERROR = /error while loading shared libraries|^dyld\b.*Library not loaded/;
const LAUNCH_ERROR = new RegExp(`^(?:${LAUNCHER}|bwrap|sandbox-exec): (?:.*: )?(.{1,100})`);
/** bubblewrap reports a signal as this exit code plus the signal's number. */
const SIGNAL_CODE_BASE = 128;
const CRASHES = [
  'SIGABRT',
  'SIGBUS',
  'SIGFPE',
  'SIGILL',
  'SIGKILL',
  'SIGSEGV',
  'SIGTRAP',
  'SIGXFSZ',
] as const;

const missingLibrary = (library: string): Failure => ({
  kind: 'start',
  what: `could not be started, because this computer lacks a ${library} that it needs. That is no fault in its code`,
});

export const startFailure = (cause: string): Failure => ({
  kind: 'start',
  what: `could not be started (${cause})`,
});

function signalOf({ code, signal }: Exit, { confinement }: CommandJob): string | undefined {
  if (signal || !confinement?.sandbox) return signal ?? undefined;
  return CRASHES.find((name) => code === SIGNAL_CODE_BASE + constants.signals[name]);
}

/** Explains the exit of a program that ended by itself. Returns null if it succeeded. */
export function exitFailure(
  exit: Exit,
  { stdout, stderr }: Run,
  job: CommandJob,
  limits: Limits,
): Failure | null {
  const { code } = exit;
  if (code === 0) return null;
  if (code !== null && DLL_CODES.includes(code)) return missingLibrary('DLL');
  if (stdout === '') {
    if (LOADER_ERROR.test(stderr)) return missingLibrary('library');
    const cause = LAUNCH_ERROR.exec(stderr)?.[1];
    if (cause) return startFailure(cause);
  }
  const signal = signalOf(exit, job);
  // When one of a compiler's child processes gets the signal, the compiler reports it only in its error text.
  const isFileTooLarge = signal === 'SIGXFSZ' || /file ?size limit exceeded/i.test(stderr);
  if (job.confinement && isFileTooLarge) return overDisk(limits);
  // The program asked for so much memory at once that the system refused, before any use could be measured.
  if (job.confinement && stderr.includes('std::bad_alloc')) return overMemory(limits);
  if (!signal && code !== null && code < FIRST_CRASH_CODE) {
    return { kind: 'exit', what: `exited with code ${code}, not 0` };
  }
  return { kind: 'crash', what: `crashed (${signal ?? `0x${code?.toString(16)}`})` };
}
