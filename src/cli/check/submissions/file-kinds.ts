import { ok, refuse } from '../../../engine/result';
import { MEGABYTE } from '../running/usage';
import { codeWithoutComments, definesMain } from './cpp-text';
import type { FileEntry } from './entry';

/** This limit is generous, because a solution is only a few kilobytes. */
const MOST_SOURCE_MB = 1;

/** Notepad adds `.txt`, and other editors add nothing. Only the content shows whether such a file is C++. */
const MAYBE_SOURCE = /\.(txt|c|cp)$|^[^.]+$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|gz|tgz|bz2|xz)$/i;
/** Files and folders that version control, editors, build tools and archivers leave among the submissions. */
const CLUTTER = /^(\.|~\$|(__MACOSX|CMakeFiles|Thumbs\.db|desktop\.ini)$)/i;

export const isSource = (name: string): boolean => /\.(cpp|cc|cxx|c\+\+)$/i.test(name);
export const isHeader = (name: string): boolean => /\.(h|hh|hpp|hxx|inc|inl|tpp)$/i.test(name);
export const isZip = (name: string): boolean => /\.zip$/i.test(name);
export const isClutter = (name: string): boolean => CLUTTER.test(name);

/** Whether a file may be C++, judging by its name and size. Apart from zips, no other file is read in full. */
export const isWorthReading = (name: string, bytes: number): boolean =>
  bytes <= MOST_SOURCE_MB * MEGABYTE && (isSource(name) || isHeader(name) || MAYBE_SOURCE.test(name));

/** Decides what kind of file this is. `bytes` is undefined for a file that was not worth reading. */
export function classifyFile(name: string, bytes: Buffer | undefined): Pick<FileEntry, 'kind' | 'content'> {
  if (isSource(name) || isHeader(name)) {
    const content = bytes ? ok(bytes) : refuse(`is over the limit of ${MOST_SOURCE_MB} MB for a source file`);
    return { kind: isSource(name) ? 'source' : 'header', content };
  }
  if (bytes) {
    const code = codeWithoutComments(bytes);
    if (/^[ \t]*#[ \t]*include\b/m.test(code) && definesMain(code))
      return { kind: 'misnamed', content: ok(bytes) };
  }
  return OTHER_ARCHIVE.test(name)
    ? { kind: 'unread', content: refuse('is not a .zip, so unpack it yourself and check again') }
    : { kind: 'other', content: refuse('is not C++') };
}
