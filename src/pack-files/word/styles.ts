import type { Style } from '../markup/document';
import { childNamed, tagsWithin, type Tag } from '../markup/tree';

/** The settings of a named style, or of one paragraph. A setting that is not given is undefined. */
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

/**
 * Reads the style from a run's settings. It also reads the shading of a paragraph or a cell, which has the same form.
 */
export const textStyleOf = (settings: Tag | undefined): Style => ({
  bold: isOn(settings, 'b'),
  underline: isOn(settings, 'u'),
  colour: valueIn(settings, 'color'),
  highlight: isOn(settings, 'highlight')
    ? valueIn(settings, 'highlight')
    : childNamed(settings, 'shd')?.attributes['w:fill']?.replace('auto', '') || undefined,
  script: SCRIPTS[valueIn(settings, 'vertAlign') ?? ''],
});

/** Combines two styles. Any setting that the inner style does not give comes from the outer one. */
export const layered = (outer: Style, inner: Style = {}): Style => ({
  bold: inner.bold ?? outer.bold,
  underline: inner.underline ?? outer.underline,
  colour: inner.colour ?? outer.colour,
  highlight: inner.highlight ?? outer.highlight,
  script: inner.script ?? outer.script,
});

/** Combines a paragraph's settings with those of the style that it is based on. */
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

/**
 * Reads the named styles in `styles.xml`, by id. Each includes what it inherits from the styles that it is based on.
 */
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
