// A picture is stored before any question refers to it, and an editor or a preview may stay open for days. So each
// running copy of the app lists the pictures that it has added, in a file beside them, until it quits. Whoever removes
// unused pictures spares those.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { mediaFolder } from './picture-folder';

const PREFIX = 'held-';
/** A list that has not grown for this long was left by a copy that was killed. */
const LIFETIME_MS = 7 * 86_400_000;

export class Holds {
  readonly name = `${PREFIX}${randomUUID()}.txt`;
  private readonly file: string;

  constructor(saves: string) {
    this.file = path.join(mediaFolder(saves), this.name);
  }

  add(picture: string, now: number): void {
    fs.mkdirSync(path.dirname(this.file), { recursive: true });
    fs.appendFileSync(this.file, `${picture}\n`);
    fs.utimesSync(this.file, new Date(now), new Date(now));
  }

  releaseAll(): void {
    try {
      fs.rmSync(this.file, { force: true });
    } catch {
      // The list expires by itself.
    }
  }
}

/** Returns the pictures in every list but the one named `except`. It removes the lists that have expired. */
export function heldPictures(saves: string, now: number, except?: string): Set<string> {
  const folder = mediaFolder(saves);
  const lists = fs.readdirSync(folder).filter((name) => name.startsWith(PREFIX) && name !== except);
  return new Set(
    lists.flatMap((name) => {
      const list = path.join(folder, name);
      if (now - fs.statSync(list).mtimeMs < LIFETIME_MS) return fs.readFileSync(list, 'utf8').split('\n');
      fs.rmSync(list);
      return [];
    }),
  );
}
