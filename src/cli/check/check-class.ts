import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { RngName } from '../../engine/random-stream';
import { progressBar } from '../progress-bar';
import { checkProgram, type Report } from './check-program';
import type { CommandLine } from './limited-run';
import { Scratch } from './scratch';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Checks programs in parallel, and leaves nothing behind however the process ends. */
export async function checkClass(
  programs: string[],
  compiler: CommandLine | null,
  rng?: RngName,
): Promise<Report[]> {
  const showProgress = progressBar(`Checking ${programs.length} program${programs.length === 1 ? '' : 's'}`);
  const inUse = new Set<Scratch>();
  const clearUp = (): void => {
    for (const scratch of inUse) scratch.clear();
    showProgress(1);
  };
  // The programs are in process groups of their own, which Ctrl-C does not reach.
  const interrupt = (signal: NodeJS.Signals): void => {
    clearUp();
    process.kill(process.pid, signal);
  };
  process.once('exit', clearUp);
  for (const signal of SIGNALS) process.once(signal, interrupt);

  let done = 0;
  const advance = (share: number): void => {
    done += share;
    showProgress(Math.min(done / programs.length, 0.99));
  };
  advance(0);

  const cores = availableParallelism();
  // Cores that no other program needs go to this one's runs.
  const lanes = Math.ceil(cores / programs.length);
  const reports = await pLimit(cores).map(programs, async (file) => {
    const scratch = new Scratch();
    inUse.add(scratch);
    let counted = 0;
    const onProgress = (share: number): void => {
      advance(share - counted);
      counted = share;
    };
    const report = await checkProgram(file, scratch, compiler, { rng, lanes, onProgress });
    onProgress(1);
    scratch.clear();
    inUse.delete(scratch);
    return report;
  });
  showProgress(1);
  return reports;
}
