import path from 'node:path';
import { tagsWithin, type Tag } from './markup/tree';
import type { Zip } from './zip';

/** The files that one file of a workbook or a Word document refers to, by its ids for them. Outside links are left out. */
export function linksOf(zip: Zip, name: string): Map<string | undefined, string> {
  const { dir, base } = path.posix.parse(name);
  const links = tagsWithin(zip.xml(`${dir}/_rels/${base}.rels`), 'Relationship').filter(
    ({ attributes }) => attributes.TargetMode !== 'External',
  );
  return new Map(
    links.map(({ attributes: { Id, Target = '' } }) => [Id, path.posix.resolve('/', dir, Target).slice(1)]),
  );
}

export const linkIdOf = (tag: Tag | undefined, kind: 'id' | 'embed' = 'id'): string | undefined =>
  Object.entries(tag?.attributes ?? {}).find(([name]) => name.endsWith(`:${kind}`))?.[1];
