export type CommandLine = [file: string, ...args: string[]];

/** Wraps a command so that it can write only in `folder`, and read only `readable` and the system's software. */
export type Sandbox = (command: CommandLine, access: { readable: string[]; folder: string }) => CommandLine;

/** A bare environment and limits on memory and disk, inside a sandbox where there is one. */
export interface Confinement {
  sandbox: Sandbox | null;
}

/** A command, and what it is allowed. */
export interface Job {
  command: CommandLine;
  /** Null for code that the marker trusts. */
  confinement: Confinement | null;
  /** The files and folders that it needs, beyond the system's. */
  readable?: string[];
  /** The names of the marker's environment variables that it needs. */
  variables?: string[];
}

export interface Limits {
  timeMs: number;
  /** Standard output and standard error together. */
  characters: number;
  memoryMb: number;
  diskMb: number;
}

export interface Failure {
  kind: 'start' | 'crash' | 'exit' | 'hang' | 'flood' | 'memory' | 'disk';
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
