import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ok, present } from '../../engine/result';
import { compile } from './compiler';
import { examine, type ExamineOptions, type Verdict } from './examine';
import { isSource } from './find-programs';
import { limitedRun, type CommandLine } from './limited-run';
import type { Runner } from './run';
import type { Scratch } from './scratch';

export interface Report extends Verdict {
  path: string;
  passed: boolean;
  warnings: string[];
}

/** A whole game prints under 2,000. */
const MOST_CHARACTERS = 100_000;

/** Names that another generator leaves in a source file, or among an executable's symbols. */
const OTHER_GENERATORS = [
  { name: 'std::mt19937_64', trace: /mt19937_64|mersenne_twister_engineI[my]Lm64E/ },
  { name: 'std::default_random_engine', trace: /default_random_engine|linear_congruential_engine/ },
  { name: 'rand()', trace: /(?<![a-z])srand(?![a-z])/ },
];

function suspectGenerator(file: string): string | undefined {
  const content = readFileSync(file, 'latin1');
  const generator = OTHER_GENERATORS.find(({ trace }) => trace.test(content));
  return generator && `it seems to use ${generator.name} in place of std::mt19937`;
}

export const runnerOf =
  (scratch: Scratch, command: CommandLine): Runner =>
  (input, timeMs) =>
    limitedRun(scratch, command, input, { timeMs, characters: MOST_CHARACTERS });

/** Never rejects: one bad program must not stop the rest. */
export async function checkProgram(
  file: string,
  scratch: Scratch,
  compiler: CommandLine | null,
  options: ExamineOptions,
): Promise<Report> {
  const report = ({ rng, faults }: Verdict, warnings: string[]): Report => ({
    path: file,
    passed: faults.length === 0,
    rng,
    faults,
    warnings,
  });
  const unrun = (message: string): Verdict => ({
    rng: options.rng ?? null,
    faults: [{ kind: 'run', message, input: '' }],
  });
  try {
    const { executable, warnings } = isSource(file)
      ? await compile(scratch, present(compiler), file)
      : { executable: ok(path.resolve(file)), warnings: [] };
    if (!executable.ok) return report(unrun(executable.reason), warnings);
    const runner = runnerOf(scratch, [executable.value]);
    return report(
      await examine(runner, { ...options, suspectGenerator: () => suspectGenerator(file) }),
      warnings,
    );
  } catch (error) {
    return report(unrun(`It could not be checked: ${(error as Error).message}`), []);
  }
}
