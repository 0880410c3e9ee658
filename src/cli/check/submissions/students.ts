// Decides which files belong to which student. A teacher easily notices an extra row, but not a missing student. So an
// entry in a class's folder counts as a student whenever there is doubt.
import path from 'node:path';
import { codeWithoutComments, definesMain } from './cpp-text';
import { originalNameOf, studentInName } from './download-names';
import { filesIn, type FileOrFolder, type FileEntry, type FolderEntry } from './entry';

export interface Student {
  /** The student's files and folders. There is at least one. */
  entries: FileOrFolder[];
  /** Headers that are directly in the class's folder. Any student may include them. */
  sharedHeaders: FileEntry[];
}

/** Files that a teacher, a course site or a build leaves in a class's folder. */
const TEACHERS_FILE =
  /^(readme|licen[cs]e|makefile|notes|marks|index)(\.\w+)?$|\.(csv|tsv|json|md|log|in|o|obj|dll|so|dylib)$/i;
const SIGN_OF_ONE_PROJECT =
  /^((millionaire|main)\.(cpp|cc|cxx)(\.txt)?|CMakeLists\.txt)$|\.(sln|vcxproj|xcodeproj|cbp|dev)$/i;

export const hasMain = ({ kind, content }: FileEntry): boolean =>
  (kind === 'source' || kind === 'misnamed') && content.ok && definesMain(codeWithoutComments(content.value));

const isProgramFile = ({ kind }: FileOrFolder): boolean =>
  kind === 'source' || kind === 'misnamed' || kind === 'executable';

const isFolder = (entry: FileOrFolder): entry is FolderEntry => entry.kind === 'folder';
const stemOf = ({ name }: FileOrFolder): string => path.parse(originalNameOf(name)).name.toLowerCase();

/** Whether anything in the folder, at any depth, has a name that a course site made. */
const holdsDownload = ({ entries }: FolderEntry): boolean =>
  entries.some(
    (entry) => studentInName(entry.name) !== undefined || (isFolder(entry) && holdsDownload(entry)),
  );

/** A folder that the teacher gave is taken for a class, unless it is clearly one student's. */
function isOneStudentsFolder(folder: FolderEntry): boolean {
  if (studentInName(folder.name) !== undefined) return true;
  return (
    !holdsDownload(folder) &&
    folder.entries.some(({ name }) => SIGN_OF_ONE_PROJECT.test(name)) &&
    filesIn(folder).filter(hasMain).length === 1
  );
}

/** A folder inside a class's folder is taken for one student's, unless it is clearly a class too. */
function isClass(folder: FolderEntry): boolean {
  if (studentInName(folder.name) !== undefined) return false;
  const withPrograms = folder.entries.filter((entry) => isFolder(entry) && filesIn(entry).some(hasMain));
  return holdsDownload(folder) || withPrograms.length > 1;
}

/**
 * Finds the students among the entries of one folder. `onSkipped` is called for each file that belongs to no student.
 */
export function studentsAmong(entries: FileOrFolder[], onSkipped: (file: FileOrFolder) => void): Student[] {
  const loose = entries.filter(({ name }) => studentInName(name) === undefined);
  const sharedHeaders = loose.filter((entry): entry is FileEntry => entry.kind === 'header');
  const programStems = new Set(loose.filter(isProgramFile).map(stemOf));
  // A document with the same name as a program, such as ada.pdf beside ada.cpp, does not count as another student.
  const isNoOnesWork = (entry: FileOrFolder): boolean =>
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

/** Finds the students in a folder or a zip that the teacher gave. */
export function studentsIn(folder: FolderEntry, onSkipped: (file: FileOrFolder) => void): Student[] {
  if (isOneStudentsFolder(folder)) return [{ entries: [folder], sharedHeaders: [] }];
  // Zipping or unpacking often puts one more folder around everything.
  const [only, ...others] = folder.entries.filter(
    (entry) => isFolder(entry) || !TEACHERS_FILE.test(entry.name),
  );
  if (only && isFolder(only) && others.length === 0 && only.entries.length > 0)
    return studentsIn(only, onSkipped);
  return studentsAmong(folder.entries, onSkipped);
}
