import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';

/** The folders of an installation. A cross-compiler adds one named for its target, as in `x86_64-linux-gnu`. */
const SOFTWARE_FOLDER = /^(bin|lib(32|64|exec)?|include|.+-(linux|apple)-.+)$/;

/** Not all of `prefix`, since people keep their own files there too: `/usr/src`, or the rest of a home folder. */
export const softwareIn = (prefix: string): string[] =>
  (existsSync(prefix) ? readdirSync(prefix) : [])
    .filter((name) => SOFTWARE_FOLDER.test(name))
    .map((name) => path.join(prefix, name));

/** The file that a command's name means on the marker's `PATH`. It does not know Windows' extensions. */
export function findOnPath(name: string): string | undefined {
  const folders = name === path.basename(name) ? (process.env.PATH?.split(path.delimiter) ?? []) : [''];
  return folders.map((folder) => path.resolve(folder, name)).find((file) => existsSync(file));
}

/** What an installed command needs to read in order to work: itself, and the installation around its `bin`. */
export function installationOf(name: string): string[] {
  const found = findOnPath(name);
  if (!found) return [];
  return [found, realpathSync(found)].flatMap((file) => {
    const folder = path.dirname(file);
    return path.basename(folder) === 'bin' ? softwareIn(path.dirname(folder)) : [file];
  });
}
