import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { zipSync } from 'fflate';

type Files = Record<string, string | Buffer>;

/** A name that ends in a slash is an empty folder. */
export const zipOf = (files: Files): Buffer =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])),
      { level: 1 },
    ),
  );

interface Submissions {
  root: string;
  /** Makes a class's folder, from its files' names and contents. */
  folderOf: (files: Files, mode?: number) => string;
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
        if (name.endsWith('/')) mkdirSync(path.join(folder, name));
        else writeFileSync(path.join(folder, name), content, { mode });
      }
      return folder;
    },
    remove: () => rmSync(root, { recursive: true }),
  };
}
