// Works out the labels of Word's automatic lists. Word does not store "1." or "A)" with a paragraph. It stores only
// which list the paragraph is in, so the items have to be counted.

import { listLabel, type ListKind } from '../markup/list-labels';
import { childNamed, childrenNamed, tagsWithin, type Tag } from '../markup/tree';
import { valueIn } from './styles';

const KINDS: Partial<Record<string, ListKind>> = {
  bullet: 'bullet',
  upperLetter: 'upper letter',
  lowerLetter: 'lower letter',
  russianUpper: 'cyrillic',
  russianLower: 'cyrillic',
  upperRoman: 'roman',
  lowerRoman: 'roman',
};
const LEVELS = 9;
/** A bullet that is a tick or a ticked box, as Unicode or Wingdings has it. */
const TICK = /^[✓✔☑☒\uf0fc\uf0fe]$/;

const byAttribute = (tags: Tag[], name: string): Map<string | undefined, Tag> =>
  new Map(tags.map((tag) => [tag.attributes[name], tag]));

const atLevel = (parent: Tag | undefined, name: string, level: number): Tag | undefined =>
  childrenNamed(parent, name).find(({ attributes }) => attributes['w:ilvl'] === String(level));

export class Numbering {
  private readonly lists: Map<string | undefined, Tag>;
  private readonly definitions: Map<string | undefined, Tag>;
  private readonly definitionsByStyle: Map<string | undefined, Tag>;
  /** Lists that share a definition also share its count at each level. */
  private readonly counts = new Map<Tag, number[]>();
  private readonly restarted = new Set<Tag>();

  constructor(root: Tag) {
    const definitions = tagsWithin(root, 'abstractNum');
    this.lists = byAttribute(tagsWithin(root, 'num'), 'w:numId');
    this.definitions = byAttribute(definitions, 'w:abstractNumId');
    this.definitionsByStyle = new Map(definitions.map((tag) => [valueIn(tag, 'styleLink'), tag]));
  }

  /**
   * Returns the label of a list's next paragraph. Call it once for each paragraph in the document's order, because each
   * call advances the count.
   */
  next(listId: string, level: number): string | undefined {
    const list = this.lists.get(listId);
    const own = this.definitions.get(valueIn(list, 'abstractNumId') ?? '');
    const definition = this.definitionsByStyle.get(valueIn(own, 'numStyleLink') ?? '') ?? own;
    const override = atLevel(list, 'lvlOverride', level);
    const format = childNamed(override, 'lvl') ?? atLevel(definition, 'lvl', level);
    if (!definition || !format || !(level < LEVELS)) return undefined;

    const counts = (this.counts.get(definition) ?? []).slice(0, level + 1);
    const restart =
      override && !this.restarted.has(override) ? valueIn(override, 'startOverride') : undefined;
    const [last, first] = [counts[level], Number(valueIn(format, 'start') ?? 1)];
    const count = restart === undefined ? (last === undefined ? first : last + 1) : Number(restart);
    counts[level] = count;
    this.counts.set(definition, counts);
    if (override) this.restarted.add(override);

    const [kindName = '', pattern = ''] = [valueIn(format, 'numFmt'), valueIn(format, 'lvlText')];
    if (kindName === 'none' || pattern.trim() === '') return undefined;
    if (kindName === 'bullet') return TICK.test(pattern) ? '✓' : listLabel('bullet', count);
    // Any words and outer numbers in the label's pattern are left out, so that every label has a form that the reader
    // knows.
    return listLabel(KINDS[kindName] ?? 'number', count) + (pattern.endsWith(')') ? ')' : '.');
  }
}
