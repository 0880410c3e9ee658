import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import path from 'node:path';
import { fileErrorReason } from '../../file-error';
import { IS_WINDOWS } from '../running/scratch';
import { MEGABYTE } from '../running/usage';
import { studentInName } from './download-names';
import { byName, unreadFile, type FileOrFolder, type FileEntry } from './entry';
import { isClutter, isHeader, isWorthReading, isZip, classifyFile } from './file-kinds';
import { MOST_ZIP_MB, readZipAsFolder } from './read-zip';

/** The first bytes, in hexadecimal, of a script, an ELF file or a Mach-O file. */
const EXECUTABLE_START = /^(2321|7f454c46|c[ef]faedfe|cafebabe)/;

export const mayRun = (file: string, { mode }: Stats): boolean =>
  IS_WINDOWS ? /\.exe$/i.test(file) : (mode & 0o111) !== 0;

/** Checks a file's first bytes. Permission to run is not enough, since all files from a memory stick often have it. */
function startsLikeProgram(file: string): boolean {
  const [start, descriptor] = [Buffer.alloc(4), openSync(file, 'r')];
  readSync(descriptor, start);
  closeSync(descriptor);
  return IS_WINDOWS || EXECUTABLE_START.test(start.toString('hex'));
}

function readFile(file: string, stats: Stats): FileEntry {
  const name = path.basename(file);
  const isRead = stats.isFile() && isWorthReading(name, stats.size);
  const entry = {
    path: file,
    name,
    isOnDisk: true,
    ...classifyFile(name, isRead ? readFileSync(file) : undefined),
  };
  const isExecutable =
    entry.kind !== 'source' && stats.isFile() && mayRun(file, stats) && startsLikeProgram(file);
  return isExecutable ? { ...entry, kind: 'executable' } : entry;
}

/** The headers in a file's own folder, for a source that is checked by itself. */
export function headersBeside(file: string): FileEntry[] {
  const folder = path.dirname(file);
  try {
    return readdirSync(folder)
      .filter((name) => isHeader(name) && studentInName(name) === undefined)
      .map((name) => path.join(folder, name))
      .map((header) => readFile(header, lstatSync(header)));
  } catch {
    // The source may not need any header. If it does, the compiler reports which one is missing.
    return [];
  }
}

/** Reads the paths that the teacher gave. Each file is read only once, even if several paths lead to it. */
export class DiskReader {
  private readonly visited = new Set<string>();
  private readonly roots: string[];

  constructor(given: string[]) {
    this.roots = given.map((file) => realpathSync.native(file));
  }

  /** Reads a file, a folder or a zip. Returns null if it has been read already. */
  async read(file: string, depth = 0): Promise<FileOrFolder | null> {
    const real = realpathSync.native(file);
    if (this.visited.has(real)) return null;
    this.visited.add(real);
    const [stats, named] = [statSync(file), { path: file, name: path.basename(path.resolve(file)) }];
    if (stats.isDirectory())
      return { ...named, kind: 'folder', entries: await this.entriesOf(file, depth + 1) };
    if (!stats.isFile() || !isZip(file)) return readFile(file, stats);
    return stats.size > MOST_ZIP_MB * MEGABYTE
      ? unreadFile(named, `goes over the limit of ${MOST_ZIP_MB} MB`)
      : readZipAsFolder(file, readFileSync(file));
  }

  private async entriesOf(folder: string, depth: number): Promise<FileOrFolder[]> {
    const entries: FileOrFolder[] = [];
    const names = readdirSync(folder).filter((name) => !isClutter(name));
    for (const name of names.sort(byName)) {
      const named = { path: path.join(folder, name), name };
      try {
        const isLink = lstatSync(named.path).isSymbolicLink();
        // Skip a link to something inside the given paths. Its target is read under its own name, and so stays with the
        // student who wrote it.
        if (isLink && this.isWithinRoots(named.path)) continue;
        // Do not follow a link inside a student's folder. It may come from an archive, and lead to a file of the
        // teacher's.
        const entry =
          isLink && depth > 1
            ? unreadFile(named, 'is a link, which is not followed')
            : await this.read(named.path, depth);
        if (entry) entries.push(entry);
      } catch (error) {
        entries.push(unreadFile(named, `cannot be read: ${fileErrorReason(error)}`));
      }
    }
    return entries;
  }

  private isWithinRoots(link: string): boolean {
    const target = realpathSync.native(link) + path.sep;
    return this.roots.some((root) => target.startsWith(path.join(root, path.sep)));
  }
}
