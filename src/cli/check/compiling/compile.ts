// Compiles one student's source. The compiler runs under limits and in the same sandbox as the program, because a
// source file can include any file that the compiler can read, and quote it in an error message.
import path from 'node:path';
import { ok, refuse, type Result } from '../../../engine/result';
import { printable } from '../../printable';
import { BuildFolder } from './build-folder';
import { limitedRunIn } from '../running/limited-run';
import type { CommandJob, Run } from '../running/run';
import type { Scratch } from '../running/scratch';
import { isUtf16 } from '../submissions/cpp-text';
import type { FileEntry } from '../submissions/entry';
import type { Program } from '../submissions/submission';

export interface Build {
  executable: Result<string>;
  warnings: string[];
  /** The compiler's warnings about code that is not standard C++. */
  extensions: string[];
  /** The student's files that the compiler was given. */
  files: FileEntry[];
}

export const COMPILE_LIMITS = { timeMs: 60_000, characters: 2_000_000, memoryMb: 1024, diskMb: 128 };
const EXECUTABLE = 'program.exe';
const MOST_WARNINGS = 50;
const LONGEST_MESSAGE = 300;
const LINK_ERROR = /undefined (reference|symbol)/i;
const EXTENSION = /\[-W(pedantic|vla|variadic-macros|overlength-strings|gnu[\w-]*|[\w+-]+-extension)\]$/;

function whyNotCompiled({ failure }: Run, lines: string[], source: Buffer): string {
  // Some Windows editors save as UTF-16, and the compiler's own errors do not name that as the cause.
  if (isUtf16(source)) return 'it is saved as UTF-16, and must be UTF-8';
  const error = lines.find((line) => /error: |undefined /i.test(line)) ?? lines[0];
  const wasStopped = failure && ['hang', 'memory', 'disk'].includes(failure.kind);
  return (!wasStopped && error) || `the compiler ${failure?.what}`;
}

/** Builds a program in the scratch folder. Each program needs a scratch folder of its own. */
export async function compile(
  scratch: Scratch,
  compiler: CommandJob,
  { file, parts }: Pick<Program, 'file' | 'parts'>,
): Promise<Build> {
  if (!file.content.ok) {
    return { executable: refuse(`It ${file.content.reason}.`), warnings: [], extensions: [], files: [] };
  }
  const folder = new BuildFolder(path.join(scratch.folder, 'build'), parts);
  // With --unconfined, a source may include any file by a path that starts at its own folder.
  const ownFolder = !compiler.confinement && file.isOnDisk ? ['-iquote', path.resolve(file.path, '..')] : [];
  const build = (sources: string[]): Promise<Run> => {
    const job: CommandJob = {
      ...compiler,
      command: [...compiler.command, ...ownFolder, ...sources, '-o', EXECUTABLE],
      readable: [...(compiler.readable ?? []), folder.root],
    };
    return limitedRunIn(scratch, folder.sourceFolder, job, '', COMPILE_LIMITS);
  };
  const main = folder.add(file);
  let run = await build([main]);
  // Other sources are added only if linking fails without them, so that a broken and unused file fails no student.
  const others = parts.filter(
    (part) => part.kind === 'source' && part.content.ok && !folder.files.includes(part),
  );
  if (run.failure && LINK_ERROR.test(run.stderr) && others.length > 0) {
    run = await build([main, ...others.map((other) => folder.add(other))]);
  }

  const lines = folder
    .withOriginalNames(run.stderr)
    .split(/\r?\n/)
    // Drop indented lines, which quote the source and so may contain "error" or "warning". Also drop the complaint from
    // macOS's xcrun that it cannot write its cache.
    .filter((line) => /^\S/.test(line) && !line.includes('xcrun_db'))
    .map((line) => printable(line.slice(0, LONGEST_MESSAGE)));
  const remarks = [...new Set(lines.filter((line) => line.includes('warning: ')))].slice(0, MOST_WARNINGS);
  return {
    executable: run.failure
      ? refuse(`It does not compile: ${whyNotCompiled(run, lines, file.content.value)}.`)
      : ok(path.join(folder.sourceFolder, EXECUTABLE)),
    warnings: isUtf16(file.content.value) ? [] : remarks.filter((line) => !EXTENSION.test(line)),
    extensions: remarks.filter((line) => EXTENSION.test(line)),
    files: folder.files,
  };
}
