import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';

/**
 * The folder names in an installation. A cross-compiler adds one named after its target, such as `x86_64-linux-gnu`.
 */
const SOFTWARE_FOLDER = /^(bin|lib(32|64|exec)?|include|.+-(linux|apple)-.+)$/;

/**
 * The software folders in `prefix`. The rest is left out, because people keep their own files in `/usr/src` or a home
 * folder.
 */
export const softwareIn = (prefix: string): string[] =>
  (existsSync(prefix) ? readdirSync(prefix) : [])
    .filter((name) => SOFTWARE_FOLDER.test(name))
    .map((name) => path.join(prefix, name));

/** Finds a command's file on the teacher's `PATH`. It does not try Windows' extensions, such as `.exe`. */
export function findOnPath(name: string): string | undefined {
  const folders = name === path.basename(name) ? (process.env.PATH?.split(path.delimiter) ?? []) : [''];
  return folders.map((folder) => path.resolve(folder, name)).find((file) => existsSync(file));
}

/** The paths that an installed command needs: the installation around its `bin` folder, or else only its own file. */
export function installationOf(name: string): string[] {
  const found = findOnPath(name);
  if (!found) return [];
  return [found, realpathSync(found)].flatMap((file) => {
    const folder = path.dirname(file);
    return path.basename(folder) === 'bin' ? softwareIn(path.dirname(folder)) : [file];
  });
}
