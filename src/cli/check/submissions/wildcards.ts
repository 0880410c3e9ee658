import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

const WILDCARD = /[*?]/;

/** Matches names as Windows does: only `*` and `?` are special, and letter case is ignored. */
function namesMatching(pattern: string, folder: string): string[] {
  if (!statSync(folder).isDirectory()) return [];
  const source = pattern
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  const matcher = new RegExp(`^${source}$`, 'isu');
  return readdirSync(folder).filter((name) => !name.startsWith('.') && matcher.test(name));
}

/** Returns the existing paths that match a pattern. Windows' shells do not expand `*.cpp`, so the checker has to. */
export function expandWildcards(pattern: string): string[] {
  if (existsSync(pattern)) return [pattern];
  if (!WILDCARD.test(pattern)) return [];
  const name = path.basename(pattern);
  return expandWildcards(path.dirname(pattern)).flatMap((folder) =>
    (WILDCARD.test(name) ? namesMatching(name, folder) : [name])
      .map((match) => path.join(folder, match))
      .filter((match) => existsSync(match)),
  );
}
