// `primetime check` tests students' solutions to the Millionaire assignment (docs/classic.md), and reports each fault
// once, with the shortest input found that shows it. The work goes through these folders, in this order:
//
// - submissions: finds each student's files in folders and zips.
// - compiling: builds a source file.
// - running: runs a command within limits, and in a sandbox if the computer has one.
// - playing: makes the test cases, types their replies, and parses what the program prints.
// - questions: compares the program's questions with those that the seed should give.
// - judging: compares the program's rules and text with the assignment's.
// - report: prints the results, and writes the mark sheet.
//
// Faults are found by playing, not by reading the source, so an executable can be checked too. The cost is several
// hundred runs of each program.
import type { Command } from 'commander';
import type { RngName } from '../../engine/random-stream';
import type { Result } from '../../engine/result';
import { toJson } from '../json';
import { printable } from '../printable';
import { EXIT, print } from '../terminal';
import { checkClass } from './check-class';
import { checkWritable, writeMarkSheet } from './report/mark-sheet';
import { findSubmissions } from './submissions/find-submissions';
import { printSummary } from './report/summary';
import { findToolchain } from './compiling/toolchain';

export interface CheckFlags {
  rng?: RngName;
  csv?: string;
  json?: boolean;
  unconfined?: boolean;
}

export async function check(
  paths: string[],
  { rng, csv, json, unconfined }: CheckFlags,
  command: Command,
): Promise<void> {
  const required = <T>(result: Result<T>): T =>
    result.ok ? result.value : command.error(`error: ${printable(result.reason)}`);
  const warn = (text: string): void => console.error(printable(text));
  const submissions = required(await findSubmissions(paths, warn));
  const files = submissions.flatMap((submission) => ('file' in submission ? submission.file : []));
  const programsOnDisk = files.filter(({ isOnDisk }) => isOnDisk).map(({ path }) => path);
  if (csv !== undefined) required(checkWritable(csv, programsOnDisk));
  const needsCompiler = files.some(({ kind }) => kind !== 'executable');
  const toolchain = required(await findToolchain({ needsCompiler, isConfined: !unconfined }, warn));

  const reports = await checkClass(submissions, toolchain, rng);
  process.exitCode = reports.every(({ passed }) => passed) ? EXIT.success : EXIT.failure;
  if (json) print(toJson(reports));
  else printSummary(reports);
  if (csv !== undefined) writeMarkSheet(csv, reports);
}
