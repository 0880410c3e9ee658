import type { Verdict } from '../judging/fault';

export interface Report extends Verdict {
  path: string;
  passed: boolean;
  /** False for a student who handed in nothing that can be checked. */
  hasProgram: boolean;
  warnings: string[];
  notes: string[];
}
