import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { codeWithoutComments, includesIn } from '../submissions/cpp-text';
import { originalNameOf } from '../submissions/download-names';
import type { FileEntry } from '../submissions/entry';

/** How many leading characters two paths share. */
function sharedPrefixLength(a: string, b: string): number {
  const differsAt = a.split('').findIndex((character, index) => character !== b[index]);
  return differsAt < 0 ? a.length : differsAt;
}

/**
 * Copies of one student's sources, which are all that the compiler sees. The copies have plain names, and are
 * compiled by relative paths, because older MinGW cannot open a path that has Chinese in it.
 */
export class BuildFolder {
  /** Where the compiler works. It is one level down, so that `#include "../game.h"` has somewhere to lead. */
  readonly sourceFolder: string;
  private readonly copies = new Map<string, FileEntry>();

  constructor(
    readonly root: string,
    private readonly parts: FileEntry[],
  ) {
    this.sourceFolder = path.join(root, 'source');
    mkdirSync(this.sourceFolder, { recursive: true });
  }

  /** Copies a source with all that it includes, and gives the copy's name. */
  add(source: FileEntry): string {
    const name = `primetime-${this.copies.size}.cpp`;
    this.copy(source, path.join(this.sourceFolder, name));
    return name;
  }

  /** Every file that has been copied. */
  get files(): FileEntry[] {
    return [...this.copies.values()];
  }

  /** The compiler's messages, with the student's names in place of the copies'. */
  withOriginalNames(messages: string): string {
    return messages.replace(/primetime-\d+\.cpp/g, (name) => {
      const original = this.copies.get(path.join(this.sourceFolder, name));
      return original ? originalNameOf(original.name) : name;
    });
  }

  private copy(file: FileEntry, target: string): void {
    if (!file.content.ok || this.copies.has(target) || !target.startsWith(this.root + path.sep)) return;
    this.copies.set(target, file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, file.content.value);
    for (const { name, isQuoted } of includesIn(codeWithoutComments(file.content.value))) {
      const part = isQuoted ? this.partNamed(name, file) : undefined;
      if (part) this.copy(part, path.join(path.dirname(target), name));
    }
  }

  /** Found by its name alone and in either case, since downloads flatten folders and Windows ignores case. */
  private partNamed(include: string, includer: FileEntry): FileEntry | undefined {
    const wanted = path.win32.basename(include).toLowerCase();
    const place = path.join(path.dirname(includer.path), include);
    return this.parts
      .filter(({ name }) => originalNameOf(name).toLowerCase() === wanted)
      .sort((a, b) => sharedPrefixLength(b.path, place) - sharedPrefixLength(a.path, place))[0];
  }
}
