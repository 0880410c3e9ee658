// Reads Moodle's XML export. Each `<question>` has a type, and each of its answers has the percentage that it earns.

import { message, type Message } from '../../messages/message';
import { withTruncatedLastSkipped, type DraftOrNote, type DraftQuestion } from '../draft';
import type { PlainText } from '../markup/document';
import {
  childNamed,
  childrenNamed,
  parseMarkup,
  sourceWithin,
  tagsWithin,
  textWithin,
  type Tag,
} from '../markup/tree';
import { choicesImpliedBy } from '../../engine/questions/packs/true-false';
import { questionPicturesOf, type FoundPicture } from '../pictures/found-picture';
import { picturesInField } from './field-pictures';
import { fromMoodleText } from './moodle-text';
import { statedNumber, typedAnswers } from './typed';
import { FULL_MARKS, rightByWeight } from './weights';

const REASONS = new Map<string, Message>([
  ['essay', message('packSkip.essay')],
  ['description', message('packSkip.notQuestion')],
  ['matching', message('packSkip.matching')],
  ['cloze', message('packSkip.severalGaps')],
]);

const textOf = (holder: Tag | undefined): PlainText =>
  fromMoodleText(sourceWithin(childNamed(holder, 'text')), holder?.attributes.format);

const valueIn = (parent: Tag, name: string): string => textWithin(childNamed(parent, name)).trim();

const weightOf = ({ attributes }: Tag): number => parseFloat(attributes.fraction ?? '0');

/** A question's text names its pictures, whose files follow it. Before Moodle 2, one picture had tags of its own. */
function picturesOf(question: Tag, hasPicture: boolean): (FoundPicture | undefined)[] {
  const holder = childNamed(question, 'questiontext');
  const findFile = (path: string): Uint8Array | undefined => {
    const file = childrenNamed(holder, 'file').find(
      ({ attributes }) => `${attributes.path ?? '/'}${attributes.name}` === `/${path}`,
    );
    return file && Buffer.from(textWithin(file), 'base64');
  };
  const inText = hasPicture ? picturesInField(sourceWithin(childNamed(holder, 'text')), findFile) : [];
  const old = valueIn(question, 'image_base64');
  if (old) return [...inText, { bytes: Buffer.from(old, 'base64'), alt: '' }];
  return valueIn(question, 'image') ? [...inText, undefined] : inText;
}

function numberOf(question: Tag, answers: Tag[]): Pick<DraftQuestion, 'choices' | 'right' | 'unit'> {
  const accepted = answers
    .filter((answer) => weightOf(answer) >= FULL_MARKS)
    .map((answer) => [textOf(answer).text, valueIn(answer, 'tolerance')].filter(Boolean).join(' ± '));
  // The answer is in the unit whose multiplier is 1. Any others are conversions.
  const unit = tagsWithin(question, 'unit').find((each) => Number(valueIn(each, 'multiplier')) === 1);
  return { ...statedNumber(accepted), unit: unit && valueIn(unit, 'unit_name') };
}

function read(question: Tag, number: number): DraftOrNote {
  const where = message('packPlace.question', { number });
  const type = question.attributes.type ?? '';
  const { text, hasPicture } = textOf(childNamed(question, 'questiontext'));
  const answers = childrenNamed(question, 'answer');
  const fields = answers.map(textOf);
  const choices = fields.map((field) => field.text);
  const right = rightByWeight(answers.map(weightOf));
  const explanation = textOf(childNamed(question, 'generalfeedback'));
  const draft = {
    where,
    text,
    explanation: explanation.text,
    ...questionPicturesOf(picturesOf(question, hasPicture)),
    hasPictureInChoices: fields.some((field) => field.hasPicture),
    hasPictureInExplanation: explanation.hasPicture,
  };
  const [only] = choices;
  const implied =
    type === 'truefalse' && only && choices.length === 1 && right.length === 1 && choicesImpliedBy(only);
  if (implied) return { ...draft, ...implied };
  if (['multichoice', 'truefalse'].includes(type)) return { ...draft, choices, right };
  if (type === 'shortanswer')
    return {
      ...draft,
      ...typedAnswers((right.length > 0 ? right : [0]).map((place) => choices[place] ?? '')),
    };
  if (type === 'numerical') return { ...draft, ...numberOf(question, answers) };
  // An ordering lists its things in their right order.
  if (type === 'ordering') return { ...draft, kind: 'order', choices, right: [] };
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
