import { closeSync, existsSync, openSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { csvOf } from '../../../csv/write-csv';
import { ok, refuse, type Result } from '../../../engine/result';
import { fileErrorReason } from '../../file-error';
import { printable } from '../../printable';
import type { CheckReport } from './report';
import { FAULT_KINDS } from '../judging/fault';
import { isSource, isZip } from '../submissions/file-kinds';
import { faultCounts, inputOnOneLine } from './summary';

/** Checks that the mark sheet can be written, before the slow work starts. An existing file is left unchanged. */
export function checkWritable(file: string, programs: string[]): Result<null> {
  try {
    const existed = existsSync(file);
    const real = existed && realpathSync(file);
    if (isSource(file) || isZip(file) || programs.some((program) => realpathSync(program) === real)) {
      return refuse(`--csv takes the name of the mark sheet to write, and '${file}' names a program.`);
    }
    closeSync(openSync(file, 'a'));
    if (!existed) rmSync(file);
    return ok(null);
  } catch (error) {
    return refuse(`cannot write the mark sheet '${file}': ${fileErrorReason(error)}.`);
  }
}

export function writeMarkSheet(file: string, reports: CheckReport[]): void {
  const rows = reports.map((report) => [
    printable(report.path),
    report.passed ? 'yes' : 'no',
    report.rng ?? '',
    ...faultCounts(report),
    report.warnings.length,
    report.faults
      .map(({ message, input }) => `${printable(message)}${input && ` Input: ${inputOnOneLine(input)}`}`)
      .join(' | '),
    report.notes.map(printable).join(' | '),
  ]);
  const columns = ['path', 'passed', 'rng', ...FAULT_KINDS, 'warnings', 'faults', 'notes'];
  // The separator is a comma in every region, because scripts read the sheet too.
  const sheet = csvOf([columns, ...rows], ',', '\n');
  try {
    writeFileSync(file, sheet);
  } catch (error) {
    throw new Error(`Could not write the mark sheet '${printable(file)}': ${fileErrorReason(error)}.`, {
      cause: error,
    });
  }
}
