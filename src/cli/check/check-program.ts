import { readFileSync } from 'node:fs';
import path from 'node:path';
import { present } from '../../engine/result';
import { compile } from './compiling/compile';
import { jobForExecutable } from './compiling/find-compiler';
import { testProgram, type TestOptions } from './test-program';
import type { TestResult } from './judging/fault';
import type { CheckReport } from './report/report';
import { sourceNotes } from './compiling/source-notes';
import { limitedRun } from './running/limited-run';
import type { CommandJob, ProgramRunner } from './running/run';
import type { Scratch } from './running/scratch';
import type { Program, Submission } from './submissions/submission';
import type { Toolchain } from './compiling/toolchain';

type Outcome = TestResult & Partial<Pick<CheckReport, 'warnings' | 'notes'>>;

/**
 * These limits are generous: a whole game prints under 2,000 characters, uses about 4 MB of memory and writes no file.
 */
const RUN_LIMITS = { characters: 100_000, memoryMb: 256, diskMb: 16 };

const SANDBOX_NOTE =
  'It ran in a sandbox, without the files beside it. If it needs them and you trust it, add --unconfined.';

/**
 * Random generators that students use by mistake. `trace` finds one in a source file, or in an executable's symbols.
 */
const OTHER_GENERATORS = [
  { name: 'std::mt19937_64', trace: /mt19937_64|mersenne_twister_engineI[my]Lm64E/ },
  { name: 'std::default_random_engine', trace: /default_random_engine|linear_congruential_engine/ },
  { name: 'rand()', trace: /(?<![a-z])srand(?![a-z])/ },
];

function suspectGenerator({ file }: Program): string | undefined {
  const content = (file.content.ok ? file.content.value : readFileSync(file.path)).toString('latin1');
  const generator = OTHER_GENERATORS.find(({ trace }) => trace.test(content));
  return generator && `it seems to use ${generator.name} in place of std::mt19937`;
}

export const runnerFor =
  (scratch: Scratch, job: CommandJob): ProgramRunner =>
  (input, timeMs) =>
    limitedRun(scratch, job, input, { ...RUN_LIMITS, timeMs });

const notRunVerdict = (message: string, { rng }: TestOptions): TestResult => ({
  rng: rng ?? null,
  faults: [{ kind: 'run', message, input: '' }],
});

async function checkProgram(
  program: Program,
  scratch: Scratch,
  { confinement, compiler }: Toolchain,
  options: TestOptions,
): Promise<Outcome> {
  const play = (executable: string): Promise<TestResult> =>
    testProgram(runnerFor(scratch, jobForExecutable(executable, confinement, compiler)), {
      ...options,
      suspectGenerator: () => suspectGenerator(program),
    });
  if (program.file.kind === 'executable') {
    const verdict = await play(path.resolve(program.path));
    const mayLackFiles =
      confinement?.sandbox && verdict.faults.length === 1 && verdict.faults[0]?.kind === 'run';
    return { ...verdict, notes: [...(mayLackFiles ? [SANDBOX_NOTE] : []), ...program.notes] };
  }
  const build = await compile(scratch, present(compiler), program);
  const verdict = build.executable.ok
    ? await play(build.executable.value)
    : notRunVerdict(build.executable.reason, options);
  return {
    ...verdict,
    warnings: build.warnings,
    notes: [...sourceNotes(program.file, build), ...program.notes],
  };
}

/** Compiles and tests one submission. An error becomes a fault in its report, so that the others are still checked. */
export async function checkSubmission(
  submission: Submission,
  scratch: Scratch,
  toolchain: Toolchain,
  options: TestOptions,
): Promise<CheckReport> {
  const hasProgram = 'file' in submission;
  const outcome: Outcome = hasProgram
    ? await checkProgram(submission, scratch, toolchain, options).catch((error: Error) =>
        notRunVerdict(`It could not be checked: ${error.message}`, options),
      )
    : notRunVerdict(`No program: ${submission.noProgram}`, options);
  const { rng, faults, warnings = [], notes = [] } = outcome;
  return { path: submission.path, passed: faults.length === 0, hasProgram, rng, faults, warnings, notes };
}
