// Parses XML or HTML into a small tree of tags, with limits on its size, and finds tags in that tree.

import { Parser } from 'htmlparser2';
import { DAMAGED, Unreadable } from '../limits';

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: (Tag | string)[];
}

/** The parser calls this as each tag closes, with the tags around it. Return true to drop the tag from the tree. */
export type TagConsumer = (tag: Tag, parents: Tag[]) => boolean;

/**
 * No real file nests its tags this deeply. There is a limit because the parser's time for each tag grows with the
 * depth.
 */
const DEEPEST = 200;
/** The most tags and texts that may be held at once. This keeps a tree under about 200 MB. */
const MOST_NODES = 800_000;

/**
 * Throws `Unreadable` if there are too many tags, or they are nested too deeply. A tag for which `consume` returns true
 * is dropped from the tree, so a long file can be read one row or paragraph at a time.
 *
 * In XML, the outermost tag's prefix is removed from every tag that has it. A sheet may call its rows `row` or `x:row`.
 */
export function parseMarkup(text: string, language: 'xml' | 'html', consume?: TagConsumer): Tag {
  const root: Tag = { name: '', attributes: {}, children: [] };
  const open = [root];
  const nodesBefore: number[] = [];
  let nodes = 0;
  let prefix = language === 'xml' ? undefined : '';

  function add(node: Tag | string): void {
    open.at(-1)?.children.push(node);
    if (++nodes > MOST_NODES || open.length > DEEPEST) throw new Unreadable(DAMAGED);
  }
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        prefix ??= name.slice(0, name.indexOf(':') + 1);
        const tag = {
          name: name.startsWith(prefix) ? name.slice(prefix.length) : name,
          attributes,
          children: [],
        };
        nodesBefore.push(nodes);
        add(tag);
        open.push(tag);
      },
      ontext(part) {
        // The parser reports an entity such as `&amp;` as a separate text, so neighbouring texts are joined.
        const siblings = open.at(-1)?.children ?? [];
        const last = siblings.at(-1);
        if (typeof last === 'string') siblings[siblings.length - 1] = last + part;
        else add(part);
      },
      onclosetag() {
        const [tag, before = nodes] = [open.pop(), nodesBefore.pop()];
        if (!tag || !consume?.(tag, open)) return;
        open.at(-1)?.children.pop();
        nodes = before;
      },
    },
    { xmlMode: language === 'xml' },
  );
  parser.end(text);
  return root;
}

export const childTags = (parent: Tag | undefined): Tag[] =>
  parent?.children.filter((child) => typeof child !== 'string') ?? [];

export const childrenNamed = (parent: Tag | undefined, name: string): Tag[] =>
  childTags(parent).filter((child) => child.name === name);

export const childNamed = (parent: Tag | undefined, name: string): Tag | undefined =>
  parent?.children.find((child): child is Tag => typeof child !== 'string' && child.name === name);

/** The outermost tags with these names, at any depth. */
export const tagsWithin = (parent: Tag | undefined, ...names: string[]): Tag[] =>
  childTags(parent).flatMap((child) => (names.includes(child.name) ? [child] : tagsWithin(child, ...names)));

export const textWithin = (node: Tag | string | undefined): string =>
  typeof node === 'string' ? node : (node?.children.map(textWithin).join('') ?? '');

/**
 * Turns a tag's children back into markup, without their attributes. Some tools put HTML into their XML without
 * escaping it, so that it is parsed as tags.
 */
export const sourceWithin = (parent: Tag | undefined): string =>
  parent?.children
    .map((node) => (typeof node === 'string' ? node : `<${node.name}>${sourceWithin(node)}</${node.name}>`))
    .join('') ?? '';
