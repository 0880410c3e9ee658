import type { Style } from '../markup/document';
import { childNamed, tagsWithin, type Tag } from '../markup/tree';

/** What a named style, or a paragraph's own settings, say. Whatever they leave unsaid is absent. */
export interface WordStyle {
  text: Style;
  name?: string;
  listId?: string;
  listLevel?: number;
}

const DEEPEST_BASE = 10;
const SCRIPTS: Partial<Record<string, Style['script']>> = { superscript: 'super', subscript: 'sub' };

export const valueIn = (settings: Tag | undefined, name: string): string | undefined =>
  childNamed(settings, name)?.attributes['w:val'];

/** A setting such as `<w:b/>` is on unless its value turns it off. */
export const isOn = (settings: Tag | undefined, name: string): boolean | undefined =>
  childNamed(settings, name) && !/^(0|false|off|none)$/.test(valueIn(settings, name) ?? '');

/** From the settings of a run. A paragraph or a cell gives its shading in the same way. */
export const textStyleOf = (settings: Tag | undefined): Style => ({
  bold: isOn(settings, 'b'),
  underline: isOn(settings, 'u'),
  colour: valueIn(settings, 'color'),
  highlight: isOn(settings, 'highlight')
    ? valueIn(settings, 'highlight')
    : childNamed(settings, 'shd')?.attributes['w:fill']?.replace('auto', '') || undefined,
  script: SCRIPTS[valueIn(settings, 'vertAlign') ?? ''],
});

/** One style on top of another. Whatever the inner one leaves unsaid comes from the outer. */
export const layered = (outer: Style, inner: Style = {}): Style => ({
  bold: inner.bold ?? outer.bold,
  underline: inner.underline ?? outer.underline,
  colour: inner.colour ?? outer.colour,
  highlight: inner.highlight ?? outer.highlight,
  script: inner.script ?? outer.script,
});

/** From a paragraph's settings, on top of those of the style that it is based on. */
export function paragraphStyleOf(settings: Tag | undefined, base: WordStyle | undefined): WordStyle {
  const list = childNamed(settings, 'numPr');
  const level = valueIn(list, 'ilvl');
  return {
    name: base?.name,
    text: layered(base?.text ?? {}, textStyleOf(settings)),
    listId: valueIn(list, 'numId') ?? base?.listId,
    listLevel: level === undefined ? base?.listLevel : Number(level),
  };
}

/** The named styles of `styles.xml` by id, each with all that it takes from those that it is based on. */
export function stylesOf(root: Tag): Map<string | undefined, WordStyle> {
  const tags = new Map(tagsWithin(root, 'style').map((tag) => [tag.attributes['w:styleId'], tag]));
  function resolved(tag: Tag, depth: number): WordStyle {
    const baseId = valueIn(tag, 'basedOn');
    const base = baseId !== undefined && depth < DEEPEST_BASE ? tags.get(baseId) : undefined;
    const style = paragraphStyleOf(childNamed(tag, 'pPr'), base && resolved(base, depth + 1));
    return {
      ...style,
      name: valueIn(tag, 'name'),
      text: layered(style.text, textStyleOf(childNamed(tag, 'rPr'))),
    };
  }
  return new Map([...tags].map(([id, tag]) => [id, resolved(tag, 0)]));
}
