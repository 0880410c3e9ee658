import type { RngName } from '../../../engine/random-stream';
import type { FindingId } from './finding-ids';

export const FAULT_KINDS = ['questions', 'rules', 'format', 'run'] as const;

export interface Fault {
  kind: (typeof FAULT_KINDS)[number];
  message: string;
  /** The standard input that shows the fault. It is empty if the program never ran. */
  input: string;
  /**
   * A fault of format has the expected line and the actual line, with spaces and control characters left as they are.
   */
  expected?: string;
  actual?: string;
}

export interface TestResult {
  /** The random stream that was required or detected. It is null if neither is known. */
  rng: RngName | null;
  faults: Fault[];
}

/** A fault as seen in one game. The same fault is usually seen in many games, and is reported only once. */
export interface GameFinding extends Omit<Fault, 'input'> {
  /** Findings with the same id are the same fault. */
  id: FindingId;
  /** Further ids that this finding is evidence for. Other findings can name them in `unless`. */
  proves?: FindingId[];
  /** This finding is left out if any finding has or proves one of these ids, because it is then only a consequence. */
  unless?: FindingId[];
}

export type FindingWithInput = GameFinding & Pick<Fault, 'input'>;

export const byShortestInput = (a: { input: string }, b: { input: string }): number =>
  a.input.split('\n').length - b.input.split('\n').length ||
  a.input.length - b.input.length ||
  // Among inputs of equal length, prefer one that withdraws, which is the simplest way to end a game.
  Number(b.input.endsWith('F\n')) - Number(a.input.endsWith('F\n')) ||
  Number(a.input > b.input) - Number(a.input < b.input);

/** Reduces the findings of all the games to one fault for each cause, with the shortest input that shows it. */
export function distinctFaults(findings: FindingWithInput[]): Fault[] {
  const proven = new Set(findings.flatMap(({ id, proves = [] }) => [id, ...proves]));
  const faults = new Map<string, Fault>();
  for (const { id, unless, kind, message, input, expected, actual } of findings.toSorted(byShortestInput)) {
    if (faults.has(id) || unless?.some((cause) => proven.has(cause))) continue;
    faults.set(id, { kind, message, input, expected, actual });
  }
  // Two mismatches on one line of output have the same message, so only one of them is kept.
  const distinct = new Map([...faults.values()].map((fault) => [fault.message, fault]));
  return FAULT_KINDS.flatMap((kind) => [...distinct.values()].filter((fault) => fault.kind === kind));
}
