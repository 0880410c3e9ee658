// Which files belong to which student. A row too many is easy to see and a missing student is not, so a doubtful
// entry of a class's folder counts as a student.
import path from 'node:path';
import { codeWithoutComments, definesMain } from './cpp-text';
import { originalNameOf, studentInName } from './download-names';
import { filesIn, type Entry, type FileEntry, type FolderEntry } from './entry';

export interface Student {
  /** The student's files and folders. There is at least one. */
  entries: Entry[];
  /** Headers that lie loose in the class's folder, which any student may include. */
  sharedHeaders: FileEntry[];
}

/** What a marker, a course site or a build leaves loose in a class's folder. */
const TEACHERS_FILE =
  /^(readme|licen[cs]e|makefile|notes|marks|index)(\.\w+)?$|\.(csv|tsv|json|md|log|in|o|obj|dll|so|dylib)$/i;
const SIGN_OF_ONE_PROJECT =
  /^((millionaire|main)\.(cpp|cc|cxx)(\.txt)?|CMakeLists\.txt)$|\.(sln|vcxproj|xcodeproj|cbp|dev)$/i;

export const hasMain = ({ kind, content }: FileEntry): boolean =>
  (kind === 'source' || kind === 'misnamed') && content.ok && definesMain(codeWithoutComments(content.value));

const isProgramFile = ({ kind }: Entry): boolean =>
  kind === 'source' || kind === 'misnamed' || kind === 'executable';

const isFolder = (entry: Entry): entry is FolderEntry => entry.kind === 'folder';
const stemOf = ({ name }: Entry): string => path.parse(originalNameOf(name)).name.toLowerCase();

/** Whether a course site named anything in it, at any depth. */
const holdsDownload = ({ entries }: FolderEntry): boolean =>
  entries.some(
    (entry) => studentInName(entry.name) !== undefined || (isFolder(entry) && holdsDownload(entry)),
  );

/** For the folder that the marker gave, which is a class unless it is plainly one student's. */
function isOneStudentsFolder(folder: FolderEntry): boolean {
  if (studentInName(folder.name) !== undefined) return true;
  return (
    !holdsDownload(folder) &&
    folder.entries.some(({ name }) => SIGN_OF_ONE_PROJECT.test(name)) &&
    filesIn(folder).filter(hasMain).length === 1
  );
}

/** For a folder inside a class's, which is one student's unless it is plainly a class too. */
function isClass(folder: FolderEntry): boolean {
  if (studentInName(folder.name) !== undefined) return false;
  const withPrograms = folder.entries.filter((entry) => isFolder(entry) && filesIn(entry).some(hasMain));
  return holdsDownload(folder) || withPrograms.length > 1;
}

/** The students among entries that lie side by side. `passOver` hears of each file that is no student's. */
export function studentsAmong(entries: Entry[], onSkipped: (file: Entry) => void): Student[] {
  const loose = entries.filter(({ name }) => studentInName(name) === undefined);
  const sharedHeaders = loose.filter((entry): entry is FileEntry => entry.kind === 'header');
  const programStems = new Set(loose.filter(isProgramFile).map(stemOf));
  // A report that is named as a program is, such as ada.pdf beside ada.cpp, is the same student's.
  const isNoOnesWork = (entry: Entry): boolean =>
    entry.kind === 'header' ||
    (entry.kind === 'other' && (TEACHERS_FILE.test(entry.name) || programStems.has(stemOf(entry))));

  const students: Student[] = [];
  const named = new Map<string, Student>();
  for (const entry of entries) {
    const name = studentInName(entry.name);
    if (name !== undefined) {
      const student = named.get(name) ?? { entries: [], sharedHeaders };
      if (!named.has(name)) students.push(student);
      named.set(name, student);
      student.entries.push(entry);
    } else if (isFolder(entry) && isClass(entry)) students.push(...studentsAmong(entry.entries, onSkipped));
    else if (isNoOnesWork(entry)) onSkipped(entry);
    else students.push({ entries: [entry], sharedHeaders });
  }
  return students;
}

/** The students in a folder or a zip that the marker gave. */
export function studentsIn(folder: FolderEntry, onSkipped: (file: Entry) => void): Student[] {
  if (isOneStudentsFolder(folder)) return [{ entries: [folder], sharedHeaders: [] }];
  // Zipping or unpacking often puts one more folder around everything.
  const [only, ...others] = folder.entries.filter(
    (entry) => isFolder(entry) || !TEACHERS_FILE.test(entry.name),
  );
  if (only && isFolder(only) && others.length === 0 && only.entries.length > 0)
    return studentsIn(only, onSkipped);
  return studentsAmong(folder.entries, onSkipped);
}
