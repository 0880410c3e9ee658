import type { RngName } from '../../../engine/random-stream';
import type { FindingId } from './finding-ids';

export const FAULT_KINDS = ['questions', 'rules', 'format', 'run'] as const;

export interface Fault {
  kind: (typeof FAULT_KINDS)[number];
  message: string;
  /** The standard input that shows it; empty for a program that never ran. */
  input: string;
  /** For `format`: the two lines as a terminal shows them, with nothing made visible. */
  expected?: string;
  actual?: string;
}

export interface Verdict {
  /** Null when the questions follow no known stream. */
  rng: RngName | null;
  faults: Fault[];
}

/** One sighting of a fault. A fault shows on many routes, and is reported once. */
export interface Finding extends Omit<Fault, 'input'> {
  /** Findings on one topic are the same fault. */
  id: FindingId;
  /** What it proves beyond its topic. */
  proves?: FindingId[];
  /** It is only a consequence, if another finding has one of these as its topic or proves it. */
  unless?: FindingId[];
}

export type FindingWithInput = Finding & Pick<Fault, 'input'>;

export const byShortestInput = (a: { input: string }, b: { input: string }): number =>
  a.input.split('\n').length - b.input.split('\n').length ||
  a.input.length - b.input.length ||
  // Withdrawing is the plainest way to end a game.
  Number(b.input.endsWith('F\n')) - Number(a.input.endsWith('F\n')) ||
  Number(a.input > b.input) - Number(a.input < b.input);

export function distinctFaults(findings: FindingWithInput[]): Fault[] {
  const proven = new Set(findings.flatMap(({ id, proves = [] }) => [id, ...proves]));
  const faults = new Map<string, Fault>();
  for (const { id, unless, kind, message, input, expected, actual } of findings.toSorted(byShortestInput)) {
    if (faults.has(id) || unless?.some((cause) => proven.has(cause))) continue;
    faults.set(id, { kind, message, input, expected, actual });
  }
  // Two mismatches on one line of output are shown by the same message.
  const distinct = new Map([...faults.values()].map((fault) => [fault.message, fault]));
  return FAULT_KINDS.flatMap((kind) => [...distinct.values()].filter((fault) => fault.kind === kind));
}
