// Files on disk and files in a zip share these types, so that most of the checker need not tell them apart.
import { refuse, type Result } from '../../../engine/result';

interface Named {
  /** The path as the report shows it. For a file in a zip, it starts with the zip's own path. */
  path: string;
  name: string;
}

export interface FileEntry extends Named {
  /**
   * A `misnamed` file holds C++ under a name such as `millionaire.cpp.txt`.
   * An `unread` file is an archive that could not be opened, or something that could not be read at all.
   */
  kind: 'source' | 'misnamed' | 'header' | 'executable' | 'unread' | 'other';
  /** The bytes of a source or a header. For any other file, this is a refusal that says why the file is not used. */
  content: Result<Buffer>;
  isOnDisk: boolean;
}

/** A folder, or a zip that was opened. */
export interface FolderEntry extends Named {
  kind: 'folder';
  entries: FileOrFolder[];
}

export type FileOrFolder = FileEntry | FolderEntry;

export const filesIn = (entry: FileOrFolder): FileEntry[] =>
  entry.kind === 'folder' ? entry.entries.flatMap(filesIn) : [entry];

export const unreadFile = (named: Named, reason: string): FileEntry => ({
  ...named,
  kind: 'unread',
  content: refuse(reason),
  isOnDisk: false,
});

export const byName = new Intl.Collator('en', { numeric: true }).compare;
