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
