// The files of the phone's page. They are read and compressed once, so a request never names a path on disk.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

export interface PageFile {
  type: string;
  bytes: Buffer;
  gzipped: Buffer;
}

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Gives each file under the path that it is served at. The page names its language, for the screens before any view. */
export function pageFilesIn(folder: string, locale: string): Map<string, PageFile> {
  return new Map(
    fs.readdirSync(folder).flatMap((name) => {
      const type = CONTENT_TYPES[path.extname(name)];
      if (!type) return [];
      const [text, isPage] = [fs.readFileSync(path.join(folder, name), 'utf8'), name === 'index.html'];
      const bytes = Buffer.from(isPage ? text.replace('lang="en"', `lang="${locale}"`) : text);
      return [
        [isPage ? '/' : `/${name}`, { type: `${type}; charset=utf-8`, bytes, gzipped: gzipSync(bytes) }],
      ];
    }),
  );
}
