// A zip is read in memory, and is never extracted to disk under its own names. Only sources, headers and inner zips are
// unpacked, so the large files that an IDE leaves in a project do not count towards the limits on size.
import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { unzipSync, type UnzipFileInfo, type UnzipOptions } from 'fflate';
import { ok, refuse, type Result } from '../../../engine/result';
import { MEGABYTE } from '../running/usage';
import { byName, unreadFile, type FileOrFolder, type FolderEntry } from './entry';
import { isClutter, isWorthReading, isZip, classifyFile } from './file-kinds';

/** How much a zip may hold, with all the zips inside it. */
interface Allowance {
  megabytes: number;
  files: number;
  used: { bytes: number; files: number };
}

export const MOST_ZIP_MB = 500;
const OUTER_LIMITS = { megabytes: MOST_ZIP_MB, files: 50_000 };
/**
 * The limits for an inner zip are much lower, so that one student's zip cannot use up the whole download's allowance.
 */
const INNER_LIMITS = { megabytes: 50, files: 5000 };
const MOST_NESTED_ZIPS = 4;
const LONGEST_PATH = 1000;
/**
 * Unpacking has a time limit, because an entry can state a false size. fflate keeps only the stated number of bytes,
 * but still decompresses all of them.
 */
const MOST_UNPACKING_MS = 30_000;

const DAMAGED = 'cannot be unpacked: it is damaged, has a password, or is not an ordinary zip';

/** Splits a path at both kinds of slash, because Windows' own tools have written both. */
const partsOf = (name: string): string[] => name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
const bytesOf = ({ size, originalSize }: UnzipFileInfo): number => Math.max(size, originalSize);

function isWanted(file: UnzipFileInfo): boolean {
  const parts = partsOf(file.name);
  const name = parts.at(-1) ?? '';
  return !parts.some(isClutter) && (isZip(name) || isWorthReading(name, bytesOf(file)));
}

/** Many zips do not say how their names are encoded. macOS uses UTF-8, and Windows the code page of its language. */
async function nameDecoder(zip: Buffer): Promise<UnzipOptions['filenameDecoder']> {
  const names: Uint8Array[] = [];
  unzipSync(zip, { filter: () => false, filenameDecoder: (name) => (names.push(name), '') });
  const legacy = names.filter((name) => !isUtf8(name));
  if (legacy.length === 0) return (name) => Buffer.from(name).toString();
  // The decoder is loaded only when needed, because its tables are larger than the rest of the checker.
  const { decodeBytes } = await import('../../../pack-files/decode-text');
  const guess = decodeBytes(Buffer.concat(legacy));
  const encoding = (guess.ok && guess.value.encoding) || 'cp437';
  return (name) => {
    const decoded = decodeBytes(name, isUtf8(name) ? 'utf-8' : encoding);
    return decoded.ok ? decoded.value.text : '';
  };
}

/** Before anything is unpacked, counts the files against the allowances, or says which limit they break. */
function admit(files: UnzipFileInfo[], allowances: Allowance[]): Result<null> {
  if (files.some(({ name }) => name.length > LONGEST_PATH)) {
    return refuse(`holds a path of over ${LONGEST_PATH} characters`);
  }
  const escaping = files.find(({ name }) => partsOf(name).includes('..'));
  if (escaping) return refuse(`holds a path that leads out of it, '${escaping.name}'`);
  const bytes = files.filter(isWanted).reduce((total, file) => total + bytesOf(file), 0);
  for (const { megabytes, files: mostFiles, used } of allowances.toReversed()) {
    if (used.files + files.length > mostFiles) return refuse(`goes over the limit of ${mostFiles} files`);
    if (used.bytes + bytes > megabytes * MEGABYTE)
      return refuse(`goes over the limit of ${megabytes} MB unpacked`);
  }
  for (const { used } of allowances) {
    used.files += files.length;
    used.bytes += bytes;
  }
  return ok(null);
}

/** Returns every name in the zip, with the bytes of the files that are wanted. */
async function unpack(
  zip: Buffer,
  allowances: Allowance[],
): Promise<Result<Map<string, Buffer | undefined>>> {
  try {
    const filenameDecoder = await nameDecoder(zip);
    const files: UnzipFileInfo[] = [];
    unzipSync(zip, { filenameDecoder, filter: (file) => (files.push(file), false) });
    const admitted = admit(files, allowances);
    if (!admitted.ok) return admitted;
    const work = (): unknown => unzipSync(zip, { filenameDecoder, filter: isWanted });
    const unpacked = runInNewContext('work()', { work }, { timeout: MOST_UNPACKING_MS }) as Record<
      string,
      Uint8Array
    >;
    return ok(new Map(files.map(({ name }) => [name, unpacked[name] && Buffer.from(unpacked[name])])));
  } catch {
    return refuse(DAMAGED);
  }
}

/** Finds or makes the folder that `parts` lead to. A zip does not have to list its folders. */
function folderAt(root: FolderEntry, parts: string[], known: Map<string, FolderEntry>): FolderEntry {
  return parts.reduce((parent, name) => {
    const folderPath = path.join(parent.path, name);
    const folder = known.get(folderPath) ?? { kind: 'folder', path: folderPath, name, entries: [] };
    if (!known.has(folderPath)) parent.entries.push(folder);
    known.set(folderPath, folder);
    return folder;
  }, root);
}

/** Reads a zip as a folder. If that fails, it returns an unread file that says what is wrong. */
export async function readZipAsFolder(
  zipPath: string,
  zip: Buffer,
  outer: Allowance[] = [],
): Promise<FileOrFolder> {
  const named = { path: zipPath, name: path.basename(zipPath) };
  if (outer.length >= MOST_NESTED_ZIPS) {
    return unreadFile(named, `goes over the limit of ${MOST_NESTED_ZIPS} zips, one inside another`);
  }
  const allowances = [
    ...outer,
    { ...(outer.length > 0 ? INNER_LIMITS : OUTER_LIMITS), used: { bytes: 0, files: 0 } },
  ];
  const files = await unpack(zip, allowances);
  if (!files.ok) return unreadFile(named, files.reason);

  const root: FolderEntry = { ...named, kind: 'folder', entries: [] };
  const folders = new Map<string, FolderEntry>();
  for (const [fullName, bytes] of [...files.value].sort(([a], [b]) => byName(a, b))) {
    const parts = partsOf(fullName);
    // Keep a folder that holds only clutter, because its student still needs a row.
    const clutterAt = parts.findIndex(isClutter);
    const name = clutterAt < 0 && !/[\\/]$/.test(fullName) ? parts.pop() : undefined;
    const folder = folderAt(root, clutterAt < 0 ? parts : parts.slice(0, clutterAt), folders);
    if (name === undefined) continue;
    const filePath = path.join(folder.path, name);
    folder.entries.push(
      bytes && isZip(name)
        ? await readZipAsFolder(filePath, bytes, allowances)
        : { path: filePath, name, isOnDisk: false, ...classifyFile(name, bytes) },
    );
  }
  return root;
}
