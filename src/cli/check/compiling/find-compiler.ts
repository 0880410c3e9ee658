import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { ok, refuse, type Result } from '../../../engine/result';
import { compile, COMPILE_LIMITS } from './compile';
import { installationOf } from '../running/installed-software';
import { limitedRun } from '../running/limited-run';
import type { CommandLine, Confinement, CommandJob } from '../running/run';
import { withScratch, type Scratch } from '../running/scratch';
import type { FileEntry } from '../submissions/entry';

const TRIAL: FileEntry = {
  path: 'trial.cpp',
  name: 'trial.cpp',
  kind: 'source',
  content: ok(Buffer.from('#include <iostream>\nint main() { std::cout << 1; }\n')),
  isOnDisk: false,
};

/** The variables that tell a compiler where its headers and libraries are. */
const SEARCH_VARIABLES = [
  ...['CPATH', 'CPLUS_INCLUDE_PATH', 'LIBRARY_PATH', 'LD_LIBRARY_PATH', 'COMPILER_PATH', 'GCC_EXEC_PREFIX'],
  ...['SDKROOT', 'DEVELOPER_DIR', 'INCLUDE', 'LIB'],
];

/** Turns `$CXX` into a command line. It may hold arguments, and quotes around a path that has spaces. */
function commandLineOf(setting: string): CommandLine {
  const words = existsSync(setting) ? [setting] : (setting.match(/"[^"]*"|'[^']*'|\S+/g) ?? []);
  const [name = '', ...args] = words.map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
  // Make the path absolute, because the compiler runs in a scratch folder.
  const file = name === path.basename(name) ? name : path.resolve(name);
  const standard = args.some((arg) => arg.startsWith('-std=')) ? [] : ['-std=c++17'];
  // -Wpedantic only supplies notes for the report. Together with -Werror, it would make programs fail to compile.
  const pedantic = args.includes('-Werror') ? [] : ['-Wpedantic'];
  return [file, ...args, ...standard, '-Wall', ...pedantic];
}

/**
 * The paths that the compiler and its programs must be able to read: its installation, and the paths in its settings.
 */
function filesOf([file, ...args]: CommandLine): string[] {
  const named = [
    ...args.map((arg) => arg.replace(/^-[\w-]+=?/, '')),
    ...SEARCH_VARIABLES.flatMap((name) => process.env[name]?.split(path.delimiter) ?? []),
  ];
  return [...new Set([...installationOf(file), ...named.filter((name) => path.isAbsolute(name))])];
}

/**
 * The job that runs a student's executable. It may read the compiler's files, because it may load libraries from them.
 */
export const jobForExecutable = (
  executable: string,
  confinement: Confinement | null,
  compiler: CommandJob | null,
): CommandJob => ({
  command: [executable],
  confinement,
  readable: [...(compiler?.readable ?? []), executable],
});

/** Builds and runs a small correct program. Returns the reason why that failed, or null if it worked. */
async function trialFailure(scratch: Scratch, compiler: CommandJob): Promise<string | null> {
  const { executable } = await compile(scratch, compiler, { file: TRIAL, parts: [] });
  if (!executable.ok) return executable.reason;
  const job = jobForExecutable(executable.value, compiler.confinement, compiler);
  const { failure } = await limitedRun(scratch, job, '', COMPILE_LIMITS);
  return failure && `It ${failure.what}.`;
}

/**
 * Finds the C++ compiler and tries it on a correct program, so that no student fails because the compiler is broken.
 */
export async function findCompiler(confinement: Confinement | null): Promise<Result<CommandJob>> {
  const setting = process.env.CXX?.trim() || 'c++';
  const command = commandLineOf(setting);
  const [file, ...args] = command;
  const options = { stdio: 'ignore', timeout: COMPILE_LIMITS.timeMs } as const;
  // This tells a missing compiler from a broken one. The trial below cannot: it reports a failure to start both when
  // the compiler is missing and when the compiler lacks a library.
  if (!file || spawnSync(file, [...args, '--version'], options).error) {
    return refuse(`cannot run the C++ compiler '${setting}'. Install one, or name it in CXX.`);
  }
  const compiler = {
    command,
    confinement,
    readable: filesOf(command),
    variables: ['PATH', ...SEARCH_VARIABLES],
  };
  const failure = await withScratch((scratch) => trialFailure(scratch, compiler));
  return failure
    ? refuse(
        `the C++ compiler '${setting}' fails even on a right program. ${failure} Mend it, or name another in CXX.`,
      )
    : ok(compiler);
}
