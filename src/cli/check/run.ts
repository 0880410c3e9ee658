export interface Failure {
  kind: 'start' | 'crash' | 'exit' | 'hang' | 'flood';
  /** Completes "The program …". */
  what: string;
}

export interface Run {
  stdout: string;
  stderr: string;
  failure: Failure | null;
}

/** Either all of standard input, or what to send next given the output so far. `isLast` closes the input. */
export type Input = string | ((stdout: string) => { text: string; isLast: boolean });

/** Runs one program once. */
export type Runner = (input: Input, timeLimitMs: number) => Promise<Run>;
