// The result of checking one submission. `--json` prints these objects as they are, so scripts depend on their fields.
// summary.ts shows the same results in the terminal, and mark-sheet.ts writes them as CSV.
import type { TestResult } from '../judging/fault';

export interface CheckReport extends TestResult {
  path: string;
  passed: boolean;
  /** This is false for a student who handed in nothing that can be checked. */
  hasProgram: boolean;
  warnings: string[];
  notes: string[];
}
