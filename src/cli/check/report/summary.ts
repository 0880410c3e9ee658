import { printable } from '../../printable';
import { styled, print } from '../../terminal';
import type { CheckReport } from './report';
import { FAULT_KINDS } from '../judging/fault';

export const faultCounts = ({ faults }: CheckReport): number[] =>
  FAULT_KINDS.map((kind) => faults.filter((fault) => fault.kind === kind).length);

export const inputOnOneLine = (input: string): string => input.trim().replaceAll('\n', ' ');

function printDetails({ path, faults, warnings, notes }: CheckReport): void {
  if (faults.length + warnings.length + notes.length === 0) return;
  print(styled('bold', printable(path)));
  for (const { kind, message, input } of faults) {
    print(`  ${styled('red', kind.padEnd(9))}  ${printable(message)}`);
    if (input) print(styled('dim', `${' '.repeat(13)}Input, one a line: ${inputOnOneLine(input)}`));
  }
  for (const warning of warnings) print(`  ${styled('yellow', 'warning  ')}  ${warning}`);
  for (const note of notes) print(`  ${styled('cyan', 'note     ')}  ${printable(note)}`);
  print();
}

/** Prints the faults of each program, and then a table. The path is the last column, because its width is unknown. */
export function printSummary(reports: CheckReport[]): void {
  reports.forEach(printDetails);
  const headings = ['stream'.padEnd(11), ...FAULT_KINDS, 'warnings'];
  print(styled('bold', ['result', ...headings, 'program'].join('  ')));
  for (const report of reports) {
    const cells = [
      report.hasProgram ? report.rng : 'no program',
      ...faultCounts(report),
      report.warnings.length,
    ];
    const padded = headings.map((heading, column) => String(cells[column] || '-').padEnd(heading.length));
    const result = report.passed ? styled('green', 'pass  ') : styled('red', 'FAIL  ');
    print([result, ...padded, printable(report.path)].join('  '));
  }
  print(`\n${reports.filter(({ passed }) => passed).length} of ${reports.length} passed.`);
}
