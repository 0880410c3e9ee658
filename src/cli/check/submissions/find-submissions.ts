import { existsSync, statSync } from 'node:fs';
import { ok, refuse, type Result } from '../../../engine/result';
import { fileErrorReason } from '../../file-error';
import { studentInName } from './download-names';
import { byName, type Entry, type FileEntry } from './entry';
import { DiskReader, headersBeside, mayRun } from './read-disk';
import { studentsAmong, studentsIn, type Student } from './students';
import { submissionsOf, type Submission } from './submission';
import { expandWildcards } from './wildcards';

/** What students hand in by mistake. Such a file gets a row when `class/*` brings it, and stops nothing. */
const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|png|jpe?g)$/i;

function asGiven(file: FileEntry): Result<FileEntry> {
  if (file.kind !== 'other' || studentInName(file.name) !== undefined || DOCUMENT.test(file.name))
    return ok(file);
  const stats = statSync(file.path);
  return stats.isFile() && mayRun(file.path, stats)
    ? ok({ ...file, kind: 'executable' })
    : refuse(`'${file.path}' is not a .cpp file, an executable, a .zip or a folder.`);
}

async function readGiven(paths: string[]): Promise<Result<Entry[]>> {
  const reader = new DiskReader(paths.filter((given) => existsSync(given)));
  const entries: Entry[] = [];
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

/** In the order given. What a course site named is gathered by student, as it would be inside a folder. */
function studentsOfGiven(entries: Entry[], onSkipped: (file: Entry) => void): Student[] {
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

/** The rows of the report. `warn` hears of the files in a class's folder that were taken for no student's. */
export async function findSubmissions(
  paths: string[],
  warn: (text: string) => void,
): Promise<Result<Submission[]>> {
  const expanded = paths.flatMap((pattern) => {
    const matches = expandWildcards(pattern).sort(byName);
    // Left as it is, to be refused by name.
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
