// Reads Moodle's XML export. Each `<question>` has a type, and each of its answers has the percentage that it earns.

import { message, type Message } from '../../messages/message';
import { withTruncatedLastSkipped, type DraftOrNote } from '../draft';
import type { PlainText } from '../markup/document';
import { childNamed, childrenNamed, parseMarkup, sourceWithin, type Tag } from '../markup/tree';
import { choicesImpliedBy } from '../../engine/questions/packs/true-false';
import { fromMoodleText } from './moodle-text';
import { rightByWeight } from './weights';

const REASONS = new Map<string, Message>([
  ['essay', message('packSkip.essay')],
  ['description', message('packSkip.notQuestion')],
  ['matching', message('packSkip.matching')],
  ['cloze', message('packSkip.severalGaps')],
  ['numerical', message('packSkip.numerical')],
]);

const textOf = (holder: Tag | undefined): PlainText =>
  fromMoodleText(sourceWithin(childNamed(holder, 'text')), holder?.attributes.format);

function read(question: Tag, number: number): DraftOrNote {
  const where = message('packPlace.question', { number });
  const type = question.attributes.type ?? '';
  const { text, hasPicture } = textOf(childNamed(question, 'questiontext'));
  const answers = childrenNamed(question, 'answer');
  const choices = answers.map(textOf);
  const right = rightByWeight(answers.map(({ attributes }) => parseFloat(attributes.fraction ?? '0')));
  const draft = {
    where,
    text,
    explanation: textOf(childNamed(question, 'generalfeedback')).text,
    hasPicture:
      hasPicture ||
      choices.some((choice) => choice.hasPicture) ||
      sourceWithin(childNamed(question, 'image')).trim() !== '',
  };
  const [only] = choices;
  const implied =
    type === 'truefalse' && only && choices.length === 1 && right.length === 1 && choicesImpliedBy(only.text);
  if (implied) return { ...draft, ...implied };
  if (['multichoice', 'truefalse'].includes(type)) {
    return { ...draft, choices: choices.map((choice) => choice.text), right };
  }
  if (type === 'shortanswer') return { ...draft, choices: [choices[right[0] ?? 0]?.text ?? ''], right: [0] };
  return { where, text, reason: REASONS.get(type) ?? message('packSkip.otherKind', { kind: type }) };
}

export function readMoodleXml(text: string): DraftOrNote[] {
  const found: DraftOrNote[] = [];
  parseMarkup(text, 'xml', (tag) => {
    if (tag.name !== 'question') return false;
    if (tag.attributes.type !== 'category') found.push(read(tag, found.length + 1));
    return true;
  });
  return withTruncatedLastSkipped(found, !text.includes('</quiz>'));
}
