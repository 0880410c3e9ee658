// Turns the paths that the teacher gave into the rows of the report. Folders and zips are first read into one tree of
// entries (read-disk.ts, read-zip.ts). The entries are then grouped by student (students.ts), and each student's
// programs are picked out (submission.ts). A student who has no program still gets a row, which says why.
import { existsSync, statSync } from 'node:fs';
import { ok, refuse, type Result } from '../../../engine/result';
import { fileErrorReason } from '../../file-error';
import { studentInName } from './download-names';
import { byName, type FileOrFolder, type FileEntry } from './entry';
import { DiskReader, headersBeside, mayRun } from './read-disk';
import { studentsAmong, studentsIn, type Student } from './students';
import { submissionsOf, type Submission } from './submission';
import { expandWildcards } from './wildcards';

/** Documents that students hand in by mistake. If `class/*` matches one, it gets a row and does not stop the check. */
const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|png|jpe?g)$/i;

/** Accepts or refuses a file that was named on the command line. */
function asGiven(file: FileEntry): Result<FileEntry> {
  if (file.kind !== 'other' || studentInName(file.name) !== undefined || DOCUMENT.test(file.name))
    return ok(file);
  const stats = statSync(file.path);
  return stats.isFile() && mayRun(file.path, stats)
    ? ok({ ...file, kind: 'executable' })
    : refuse(`'${file.path}' is not a .cpp file, an executable, a .zip or a folder.`);
}

async function readGiven(paths: string[]): Promise<Result<FileOrFolder[]>> {
  const reader = new DiskReader(paths.filter((given) => existsSync(given)));
  const entries: FileOrFolder[] = [];
  for (const given of paths) {
    try {
      const entry = await reader.read(given);
      if (!entry) continue;
      const accepted = entry.kind === 'folder' ? ok(entry) : asGiven(entry);
      if (!accepted.ok) return accepted;
      entries.push(accepted.value);
    } catch (error) {
      return refuse(`cannot read '${given}': ${fileErrorReason(error)}.`);
    }
  }
  return ok(entries);
}

/** Lists the students in the order of the given paths. Files named by a course site are grouped by student. */
function studentsOfGiven(entries: FileOrFolder[], onSkipped: (file: FileOrFolder) => void): Student[] {
  const downloaded = studentsAmong(
    entries.filter(({ name }) => studentInName(name) !== undefined),
    onSkipped,
  );
  return entries.flatMap((entry): Student[] => {
    if (studentInName(entry.name) !== undefined)
      return downloaded.filter((student) => student.entries[0] === entry);
    if (entry.kind === 'header') return [];
    if (entry.kind !== 'folder') {
      return [{ entries: [entry], sharedHeaders: entry.content.ok ? headersBeside(entry.path) : [] }];
    }
    const students = studentsIn(entry, onSkipped);
    return students.length > 0 ? students : [{ entries: [entry], sharedHeaders: [] }];
  });
}

/** Returns the rows of the report. `warn` is told of any files in a class's folder that belong to no student. */
export async function findSubmissions(
  paths: string[],
  warn: (text: string) => void,
): Promise<Result<Submission[]>> {
  const expanded = paths.flatMap((pattern) => {
    const matches = expandWildcards(pattern).sort(byName);
    // Keep a pattern that matches nothing, so that the error message can name it.
    return matches.length > 0 ? matches : pattern;
  });
  const entries = await readGiven(expanded);
  if (!entries.ok) return entries;
  const skipped: string[] = [];
  const submissions = studentsOfGiven(entries.value, (file) => skipped.push(file.path)).flatMap(
    submissionsOf,
  );
  if (!submissions.some((submission) => 'file' in submission)) {
    const [only, ...others] = submissions;
    const cause = only && 'noProgram' in only && others.length === 0 ? `: ${only.noProgram}` : '.';
    return refuse(`there is no .cpp file or executable in '${paths.join("', '")}'${cause}`);
  }
  if (skipped.length > 0) warn(`Passed over, as no student's work: '${skipped.join("', '")}'.`);
  return ok(submissions);
}
