// Reads QTI 1.2, the XML format in which Canvas exports a quiz. Each `<item>` lists its choices, and then the
// conditions under which a response scores.

import { message, type Message } from '../../messages/message';
import type { DraftOrNote } from '../draft';
import type { PlainText } from '../markup/document';
import { textOfHtml } from '../markup/html';
import {
  childNamed,
  childrenNamed,
  childTags,
  sourceWithin,
  tagsWithin,
  textWithin,
  type Tag,
} from '../markup/tree';

const REASONS = new Map<string, Message>([
  ['essay_question', message('packSkip.essay')],
  ['file_upload_question', message('packSkip.essay')],
  ['text_only_question', message('packSkip.notQuestion')],
  ['matching_question', message('packSkip.matching')],
  ['numerical_question', message('packSkip.numerical')],
  ['calculated_question', message('packSkip.numerical')],
]);

function materialIn(holders: Tag[]): PlainText {
  const parts = holders
    .flatMap((holder) => childrenNamed(holder, 'material'))
    .flatMap(childTags)
    .map((part): PlainText => {
      if (part.name !== 'mattext') return { text: '', hasPicture: part.name === 'matimage' };
      const source = sourceWithin(part);
      return part.attributes.texttype === 'text/html'
        ? textOfHtml(source)
        : { text: source.trim(), hasPicture: false };
    });
  return {
    text: parts
      .map(({ text }) => text)
      .filter(Boolean)
      .join('\n'),
    hasPicture: parts.some(({ hasPicture }) => hasPicture),
  };
}

/** A tag, and the `flow` tags inside it, which only arrange its material. */
const withFlows = (tag: Tag | undefined): Tag[] =>
  tag
    ? [
        tag,
        ...childTags(tag)
          .filter(({ name }) => name.startsWith('flow'))
          .flatMap(withFlows),
      ]
    : [];

/**
 * The ids or texts of the answers that earn the highest score. Those inside a `<not>` must not be chosen, so they are
 * left out.
 */
function bestResponsesOf(item: Tag): string[] {
  const scored = tagsWithin(item, 'respcondition').map((condition) => {
    const setting = childNamed(condition, 'setvar');
    const tests = tagsWithin(childNamed(condition, 'conditionvar'), 'varequal', 'not');
    return {
      score: setting?.attributes.action === 'Subtract' ? 0 : Number(textWithin(setting)) || 0,
      responses: tests.filter(({ name }) => name === 'varequal').map((test) => textWithin(test).trim()),
    };
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return [
    ...new Set(scored.flatMap(({ score, responses }) => (best > 0 && score === best ? responses : []))),
  ];
}

function readQtiItem(item: Tag, number: number): DraftOrNote {
  const where = message('packPlace.question', { number });
  const presentation = childNamed(item, 'presentation');
  const { text, hasPicture } = materialIn(withFlows(presentation));
  const typeField = tagsWithin(item, 'qtimetadatafield').find(
    (field) => textWithin(childNamed(field, 'fieldlabel')) === 'question_type',
  );
  const reason = REASONS.get(textWithin(childNamed(typeField, 'fieldentry')));
  if (reason) return { where, text, reason };
  const [response, ...more] = tagsWithin(presentation, 'response_lid', 'response_str');
  if (more.length > 0) return { where, text, reason: message('packSkip.severalGaps') };

  const feedback = childrenNamed(item, 'itemfeedback').find(
    ({ attributes }) => attributes.ident === 'general_fb',
  );
  const draft = { where, text, hasPicture, explanation: materialIn(withFlows(feedback)).text };
  const best = bestResponsesOf(item);
  if (response?.name !== 'response_lid') {
    const [typed] = best;
    return typed
      ? { ...draft, choices: [typed], right: [0] }
      : { where, text, reason: message('packSkip.essay') };
  }
  const labels = tagsWithin(response, 'response_label');
  const choices = labels.map((label) => materialIn(withFlows(label)));
  return {
    ...draft,
    hasPicture: hasPicture || choices.some((choice) => choice.hasPicture),
    choices: choices.map((choice) => choice.text),
    right: labels.flatMap(({ attributes }, place) => (best.includes(attributes.ident ?? '') ? [place] : [])),
  };
}

/** Collects the questions of one XML file, or of all the files in an export. Pass `consume` to the XML parser. */
export class QtiReader {
  readonly found: DraftOrNote[] = [];
  readonly titles = new Set<string>();
  /** The questions found so far. A course's export holds each quiz twice, in two files, so repeats are skipped. */
  private readonly seen = new Set<string>();

  consume = (tag: Tag, parents: Tag[]): boolean => {
    if (tag.name !== 'item' || parents[1]?.name !== 'questestinterop') return false;
    const found = readQtiItem(tag, this.found.length + 1);
    const identity = `${tag.attributes.ident}\n${found.text}\n${'choices' in found ? found.choices.join('\n') : ''}`;
    if (!this.seen.has(identity)) this.found.push(found);
    this.seen.add(identity);
    this.titles.add(parents[2]?.attributes.title ?? '');
    return true;
  };

  /** Returns the quiz's own title if there is exactly one quiz, and `fallback` otherwise. */
  titleOr(fallback: string): string {
    return (this.titles.size === 1 && [...this.titles][0]) || fallback;
  }
}
