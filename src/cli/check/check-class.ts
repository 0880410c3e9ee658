import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { RngName } from '../../engine/random-stream';
import { progressBar } from '../progress-bar';
import { checkProgram, type Report } from './check-program';
import type { CommandLine } from './limited-run';
import { withScratch } from './scratch';

/** Checks programs in parallel. */
export async function checkClass(
  programs: string[],
  compiler: CommandLine | null,
  rng?: RngName,
): Promise<Report[]> {
  const showProgress = progressBar(`Checking ${programs.length} program${programs.length === 1 ? '' : 's'}`);
  // Or Ctrl-C would leave the bar on the prompt's line.
  process.once('SIGINT', () => showProgress(1));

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
    let counted = 0;
    const onProgress = (share: number): void => {
      advance(share - counted);
      counted = share;
    };
    const report = await withScratch((scratch) =>
      checkProgram(file, scratch, compiler, { rng, lanes, onProgress }),
    );
    onProgress(1);
    return report;
  });
  showProgress(1);
  return reports;
}
