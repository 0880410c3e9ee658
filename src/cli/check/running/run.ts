export type CommandLine = [file: string, ...args: string[]];

/** Wraps a command so that it can write only in `folder`, and read only `readable` and the system's software. */
export type Sandbox = (command: CommandLine, access: { readable: string[]; folder: string }) => CommandLine;

/** A bare environment and limits on memory and disk, inside a sandbox where there is one. */
export interface Confinement {
  sandbox: Sandbox | null;
}

/** A command, and what it is allowed to use. */
export interface CommandJob {
  command: CommandLine;
  /** The confinement is null for code that the teacher trusts. */
  confinement: Confinement | null;
  /** The files and folders that the command needs to read, besides the system's software. */
  readable?: string[];
  /** The names of the teacher's environment variables that the command needs. */
  variables?: string[];
}

export interface Limits {
  timeMs: number;
  /** The limit on standard output and standard error together. */
  characters: number;
  memoryMb: number;
  diskMb: number;
}

export interface Failure {
  kind: 'start' | 'crash' | 'exit' | 'hang' | 'flood' | 'memory' | 'disk';
  /** Words that complete the sentence "The program …". */
  what: string;
}

export interface Run {
  stdout: string;
  stderr: string;
  failure: Failure | null;
}

/**
 * Either the whole of standard input, or a function from the output so far to the next input. `isLast` closes the
 * input.
 */
export type Input = string | ((stdout: string) => { text: string; isLast: boolean });

/** Runs one program once. */
export type ProgramRunner = (input: Input, timeLimitMs: number) => Promise<Run>;
