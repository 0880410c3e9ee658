import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { codeWithoutComments, includesIn } from '../submissions/cpp-text';
import { originalNameOf } from '../submissions/download-names';
import type { FileEntry } from '../submissions/entry';

function sharedPrefixLength(a: string, b: string): number {
  const differsAt = a.split('').findIndex((character, index) => character !== b[index]);
  return differsAt < 0 ? a.length : differsAt;
}

/**
 * A folder of copies of one student's sources, which the compiler is given in place of the originals. Sources get ASCII
 * names and are compiled by relative paths, because older MinGW cannot open a path that has Chinese in it.
 */
export class BuildFolder {
  /**
   * The compiler's working folder. It is inside `root`, so that `#include "../game.h"` still leads to a file in `root`.
   */
  readonly sourceFolder: string;
  private readonly copies = new Map<string, FileEntry>();

  constructor(
    readonly root: string,
    private readonly parts: FileEntry[],
  ) {
    this.sourceFolder = path.join(root, 'source');
    mkdirSync(this.sourceFolder, { recursive: true });
  }

  /** Copies a source file and the student's files that it includes. Returns the name of the copy. */
  add(source: FileEntry): string {
    const name = `primetime-${this.copies.size}.cpp`;
    this.copy(source, path.join(this.sourceFolder, name));
    return name;
  }

  /** The original of every file that has been copied. */
  get files(): FileEntry[] {
    return [...this.copies.values()];
  }

  /** Replaces the names of the copies in the compiler's messages with the names that the student chose. */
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

  /**
   * Finds the file that an `#include` means. Only its name is compared, ignoring letter case, because downloads flatten
   * folders and Windows ignores case. If several files match, the one nearest to the included path is chosen.
   */
  private partNamed(include: string, includer: FileEntry): FileEntry | undefined {
    const wanted = path.win32.basename(include).toLowerCase();
    const place = path.join(path.dirname(includer.path), include);
    return this.parts
      .filter(({ name }) => originalNameOf(name).toLowerCase() === wanted)
      .sort((a, b) => sharedPrefixLength(b.path, place) - sharedPrefixLength(a.path, place))[0];
  }
}
