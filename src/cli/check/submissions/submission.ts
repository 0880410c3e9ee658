import { present } from '../../../engine/result';
import { filesIn, type FileEntry } from './entry';
import { hasMain, type Student } from './students';

/** One row of the report: a program, or the reason why a student has none. */
export type Submission = Program | { path: string; noProgram: string };

export interface Program {
  path: string;
  file: FileEntry;
  /** The headers, and the student's sources that have no `main`. These are the files that may be included or linked. */
  parts: FileEntry[];
  /** Notes for the teacher about other files that the student handed in. */
  notes: string[];
}

const MOST_NAMES = 5;

function listOf(files: FileEntry[]): string {
  const names = files.slice(0, MOST_NAMES).map(({ name }) => `'${name}'`);
  return [...names, ...(files.length > MOST_NAMES ? [`and ${files.length - MOST_NAMES} more`] : [])].join(
    ', ',
  );
}

const problemOf = ({ name, content }: FileEntry): string[] =>
  content.ok ? [] : [`'${name}' ${content.reason}.`];

function whyNoProgram(files: FileEntry[]): string {
  const problems = files.filter(({ kind }) => kind === 'unread').flatMap(problemOf);
  if (problems.length > 0) return problems.slice(0, MOST_NAMES).join(' ');
  return files.length === 0 ? 'it is empty.' : `there is no C++ file, only ${listOf(files)}.`;
}

/** Returns a row for each of a student's programs. A student with no program gets one row that says why. */
export function submissionsOf({ entries, sharedHeaders }: Student): Submission[] {
  const files = entries.flatMap(filesIn);
  const ofKind = (kind: FileEntry['kind']): FileEntry[] => files.filter((file) => file.kind === kind);
  // Misnamed files, such as a .txt, are used only if no real source has a `main`. Otherwise they are taken for copies.
  const sources = ofKind('source').some(hasMain)
    ? ofKind('source')
    : [...ofKind('source'), ...ofKind('misnamed')];
  const mains = sources.filter(hasMain);
  // If exactly one source has a `main`, the others are parts of it. Otherwise every source is checked as a program.
  const solutions = mains.length === 1 ? mains : sources;
  const programs = files.filter((file) => file.kind === 'executable' || solutions.includes(file));
  if (programs.length === 0) {
    return [{ path: present(entries[0]).path, noProgram: whyNoProgram(files) }];
  }

  const parts = [...ofKind('header'), ...sources.filter((file) => !mains.includes(file)), ...sharedHeaders];
  const unread = ofKind('unread').flatMap(problemOf).slice(0, MOST_NAMES);
  const notes = unread.map((problem) => `Not checked: ${problem}`);
  if (solutions.length > 1) {
    const others = files
      .filter(({ kind }) => kind === 'other' || kind === 'misnamed')
      .filter((file) => !programs.includes(file));
    const besides = others.length > 0 ? ` Not checked: ${listOf(others)}.` : '';
    notes.push(`It is one of ${solutions.length} C++ files that were handed in together.${besides}`);
  }
  return programs.map((file) => ({ path: file.path, file, parts, notes }));
}
