import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { RngName } from '../../engine/random-stream';
import { progressBar } from '../progress-bar';
import { checkSubmission } from './check-program';
import type { CheckReport } from './report/report';
import { withScratch } from './running/scratch';
import type { Submission } from './submissions/submission';
import type { Toolchain } from './compiling/toolchain';

/** Checks the programs in parallel, and shows one progress bar for all of them. */
export async function checkClass(
  programs: Submission[],
  toolchain: Toolchain,
  rng?: RngName,
): Promise<CheckReport[]> {
  const showProgress = progressBar(`Checking ${programs.length} program${programs.length === 1 ? '' : 's'}`);
  // Clear the progress bar on Ctrl-C. Otherwise it stays on the line of the shell's prompt.
  process.once('SIGINT', () => showProgress(1));

  let done = 0;
  const advance = (share: number): void => {
    done += share;
    showProgress(Math.min(done / programs.length, 0.99));
  };
  advance(0);

  const cores = availableParallelism();
  // When there are more cores than programs, each program plays several test cases at once.
  const concurrency = Math.ceil(cores / programs.length);
  const reports = await pLimit(cores).map(programs, async (program) => {
    let counted = 0;
    const onProgress = (share: number): void => {
      advance(share - counted);
      counted = share;
    };
    const report = await withScratch((scratch) =>
      checkSubmission(program, scratch, toolchain, { rng, concurrency, onProgress }),
    );
    onProgress(1);
    return report;
  });
  showProgress(1);
  return reports;
}
