// Sorts a document's lines into questions. Choices and keys are easier to recognise than a question's own text. So the
// outliner collects prose until it meets some choices or a key, and then takes the question's text from the end of that
// prose. The rest of the prose explains the previous question, or is left out.

import type { DraftQuestion } from '../draft';
import { parseLabel, lettersOfKey } from '../letters';
import type { QuestionPictures } from '../pictures/found-picture';
import { groupsIn, hasBox, type ChoiceGroup } from './choice-groups';
import { asksSomething, isPlain, looksLikeCode, type DocumentLine } from './line';
import { mayBeNumber } from './number-keys';
import { isChoicesLabel, saysTrueOrFalse, unitOfBlank } from './phrases';
import { sortProse, splitOffStem } from './prose';
import { sectionsOf, type Section } from './sections';

/** One question, or one passage of prose that belongs to no question. */
export interface OutlineItem {
  /** The number that the document gives the question. */
  itemNumber?: number;
  /** The lines of the question's own text. */
  stem: DocumentLine[];
  group?: ChoiceGroup;
  keys: string[];
  explanation: string[];
  /** Whether the question is under a heading such as "True or false". */
  isAmongTrueOrFalse?: boolean;
  /** Whether the item is only prose that belongs to no question. */
  isStray?: boolean;
  /** The unit after a blank for the answer, as in "Answer: ______ m/s". */
  blankUnit?: string;
  /** picture-owners.ts sets these two. `leadIn` is any text that introduced the picture, and goes before the stem. */
  pictures?: QuestionPictures & Pick<DraftQuestion, 'hasPictureInChoices'>;
  leadIn?: string;
}

/** A test bank writes the key in a gap before the number: `__C__ 1.` */
const KEY_IN_GAP = /(?<=_)[A-H]/;

/** Whether exactly one of the choices has a mark of some kind. */
const isMarked = ({ choices }: ChoiceGroup): boolean =>
  choices.filter(([{ text, runs }]) => runs.length > 0 || /[*✓✔✅☑☒]|\[x\]|\(correct\)/i.test(text))
    .length === 1;

const styleOf = ({ choices }: ChoiceGroup): string | undefined => choices[0]?.[0].listStyle;

class Outliner {
  readonly items: OutlineItem[] = [];
  /** The latest question of this section. */
  private current: OutlineItem | undefined;
  /** The lines that have not been given to any item yet. */
  private prose: DocumentLine[] = [];
  /** Whether the prose so far is the text of a numbered question. */
  private isInStem = false;
  private isAmongTrueOrFalse = false;
  private blankUnit: string | undefined;
  /** Whether the latest question's key came from a line such as "Solution: …", which may only be its working. */
  private isKeyWorking = false;

  addSection({ lines, isNumbered }: Section, isLast: boolean): void {
    const groups = new Map(groupsIn(lines, isNumbered).map((group) => [group.start, group]));
    [this.current, this.isInStem] = [undefined, isNumbered];
    for (let index = 0; index < lines.length; index++) {
      const [line, group] = [lines[index], groups.get(index)];
      if (group) {
        this.addGroup(group, lines[group.end]);
        index = group.end - 1;
      } else if (line) this.addLine(line);
    }
    if (this.isInStem) this.endNumberedStem();
    this.placeProse(this.prose.splice(0), isLast);
  }

  private addGroup(group: ChoiceGroup, following: DocumentLine | undefined): void {
    const { current, prose } = this;
    const followsKey =
      current && !current.group && prose.length === 0 && lettersOfKey(current.keys[0] ?? '').length > 0;
    if (followsKey && group.isLettered) {
      current.group = group;
    } else if (current?.group && this.holdsStatements(current, current.group, group)) {
      current.stem = [...current.stem, ...current.group.choices.flat(), ...prose.splice(0)];
      current.group = group;
    } else if (this.isInStem || this.opensQuestion(group, following)) {
      if (prose.length > 1 && isChoicesLabel(prose.at(-1)?.text ?? '')) prose.pop();
      this.startItem().group = group;
    } else {
      prose.push(...group.choices.flat());
    }
  }

  /**
   * Whether the earlier group was really part of the question's text. A question may list statements a, b and c, and
   * then offer choices A to D about them.
   */
  private holdsStatements(
    { keys, itemNumber }: OutlineItem,
    earlier: ChoiceGroup,
    later: ChoiceGroup,
  ): boolean {
    const isSameQuestion = this.prose.length === 0 || itemNumber !== undefined;
    return keys.length === 0 && isSameQuestion && styleOf(earlier) !== styleOf(later) && !isMarked(earlier);
  }

  /**
   * Whether a list with no question number above it is a new question's choices. It could also be part of an
   * explanation or an introduction.
   */
  private opensQuestion(group: ChoiceGroup, following: DocumentLine | undefined): boolean {
    const { stem } = splitOffStem(this.prose);
    const last = stem.at(-1);
    const choiceLines = group.choices.map(([first]) => first);
    if (!last) return this.current === undefined && group.isLettered;
    if (following?.key !== undefined) return true;
    if (!group.isLettered) return stem.some(asksSomething) || choiceLines.some(hasBox) || isMarked(group);
    const explainsEach =
      !!this.current?.keys.length &&
      /[:：]$/.test(last.text) &&
      choiceLines.some(({ marker }) => marker !== '');
    return !explainsEach;
  }

  private addLine(line: DocumentLine): void {
    const { current, prose } = this;
    // "Q: …" and then "A: …" is a question and its answer.
    const isAnswerLine = /^\s*A ?[:：]/.test(line.text) && /^\s*Q\d* ?[:：]/.test(prose.at(-1)?.text ?? '');
    const key = isAnswerLine ? line.body : line.key;
    if (key === '') {
      if (prose.length > 0) this.blankUnit = unitOfBlank(line.text);
    } else if (key === undefined) {
      prose.push(line);
    } else if (this.isInStem || (this.endsInStem() && (line.explanation === undefined || !current))) {
      const item = this.startItem();
      item.keys.push(key);
      // In "Answer:-5" the dash may be a minus sign, or part of the label. Two keys that disagree give no answer.
      if (/^\d/.test(key) && line.text.endsWith(`:-${key}`)) item.keys.push(`-${key}`);
      this.isKeyWorking = line.explanation !== undefined;
    } else if (current && !current.group && line.explanation === undefined && mayBeNumber(key)) {
      if (this.isKeyWorking) current.explanation.unshift(...current.keys.splice(0));
      this.placeProse(prose.splice(0), false);
      current.keys.push(key);
      this.isKeyWorking = false;
    } else if (current && (current.keys.length === 0 || lettersOfKey(key).length > 0 || parseLabel(key))) {
      this.placeProse(prose.splice(0), false);
      current.keys.push(key);
    } else {
      // After a key, a line such as "Solution: …" explains it.
      prose.push(line);
    }
  }

  /** Whether the prose before a key is a question of its own. If not, the key is for the choices above. */
  private endsInStem(): boolean {
    const { current } = this;
    const isWaitingForKey = current?.group !== undefined && current.keys.length === 0;
    const looksNew = (line: DocumentLine): boolean =>
      line.kind !== 'heading' &&
      (asksSomething(line) || (line.afterBlank && current?.itemNumber === undefined));
    return splitOffStem(this.prose).stem.some((line) => !isWaitingForKey || looksNew(line));
  }

  private startItem(): OutlineItem {
    const { before, stem } = this.isInStem ? { before: [], stem: this.prose } : splitOffStem(this.prose);
    this.placeProse(before, false);
    const [first] = stem;
    const item = {
      itemNumber: this.isInStem ? first?.itemNumber : undefined,
      stem,
      keys: [...(KEY_IN_GAP.exec(first?.marker ?? '') ?? [])],
      explanation: [],
      isAmongTrueOrFalse: this.isAmongTrueOrFalse,
      blankUnit: this.blankUnit,
    };
    this.items.push(item);
    [this.current, this.prose, this.isInStem, this.blankUnit] = [item, [], false, undefined];
    return item;
  }

  /**
   * Ends a numbered question that has no choices and no key. Its text stops at a blank line or a heading. A numbered
   * heading with nothing under it is not a question.
   */
  private endNumberedStem(): void {
    const [first, second] = this.prose;
    this.isInStem = first?.kind !== 'heading' || asksSomething(first) || second !== undefined;
    if (!this.isInStem) return;
    const isPastEnd = (line: DocumentLine): boolean =>
      line.kind === 'heading' || (line.afterBlank && isPlain(line) && !looksLikeCode(line));
    const end = this.prose.findIndex((line, at) => at > (first?.body ? 0 : 1) && isPastEnd(line));
    const rest = end < 0 ? [] : this.prose.splice(end);
    this.startItem();
    this.prose = rest;
  }

  /** Adds prose to the current question's explanation, or lists it as stray, or drops it. See `sortProse`. */
  private placeProse(prose: DocumentLine[], isAtEnd: boolean): void {
    const { current, items } = this;
    const above = current && {
      hasKey: current.keys.length > 0,
      isNumbered: current.itemNumber !== undefined,
    };
    for (const { role, lines, text } of sortProse(prose, {
      above,
      isAtStartOrEnd: isAtEnd || items.length === 0,
    })) {
      if (role === 'explanation') current?.explanation.push(text);
      else this.isAmongTrueOrFalse = saysTrueOrFalse(text);
      if (role === 'stray') items.push({ stem: lines, keys: [], explanation: [], isStray: true });
    }
  }
}

/** Returns the questions in these lines, and any prose that belongs to none of them. */
export function outlineOf(lines: DocumentLine[]): OutlineItem[] {
  const outliner = new Outliner();
  const sections = sectionsOf(lines);
  for (const section of sections) outliner.addSection(section, section === sections.at(-1));
  return outliner.items;
}
