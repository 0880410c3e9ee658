import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

interface Submissions {
  root: string;
  /** Makes a class's folder, from its files' names and contents. */
  folderOf: (files: Record<string, string | Buffer>, mode?: number) => string;
  remove: () => void;
}

export function submissions(): Submissions {
  const root = mkdtempSync(path.join(tmpdir(), 'primetime test '));
  return {
    root,
    folderOf(files, mode = 0o644) {
      const folder = mkdtempSync(path.join(root, 'class '));
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        writeFileSync(path.join(folder, name), content, { mode });
      }
      return folder;
    },
    remove: () => rmSync(root, { recursive: true }),
  };
}
