// Reads QTI 1.2, the XML format in which Canvas exports a quiz. Each `<item>` lists its choices, and then the
// conditions under which a response scores.

import { message, type Message } from '../../messages/message';
import type { DraftOrNote } from '../draft';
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
import { questionPicturesOf, type FoundPicture } from '../pictures/found-picture';
import { pictureAt, picturesInField, type FileFinder } from './field-pictures';
import { bestNumbersOf, bestResponsesOf } from './qti-scoring';
import { statedNumber, typedAnswers } from './typed';

const REASONS = new Map<string, Message>([
  ['essay_question', message('packSkip.essay')],
  ['file_upload_question', message('packSkip.essay')],
  ['text_only_question', message('packSkip.notQuestion')],
  ['matching_question', message('packSkip.matching')],
  ['calculated_question', message('packSkip.otherKind', { kind: 'calculated' })],
]);

interface Material {
  text: string;
  pictures: (FoundPicture | undefined)[];
}

function materialOfPart(part: Tag, findFile?: FileFinder): Material {
  const source = sourceWithin(part).trim();
  if (part.name === 'matimage') {
    const { uri = `data:;base64,${source}`, label = '' } = part.attributes;
    return { text: '', pictures: [pictureAt(uri, label, findFile)] };
  }
  if (part.name !== 'mattext') return { text: '', pictures: [] };
  if (part.attributes.texttype !== 'text/html') return { text: source, pictures: [] };
  const { text, hasPicture } = textOfHtml(source);
  return { text, pictures: hasPicture ? picturesInField(source, findFile) : [] };
}

function materialIn(holders: Tag[], findFile?: FileFinder): Material {
  const parts = holders
    .flatMap((holder) => childrenNamed(holder, 'material'))
    .flatMap(childTags)
    .map((part) => materialOfPart(part, findFile));
  return {
    text: parts
      .map(({ text }) => text)
      .filter(Boolean)
      .join('\n'),
    pictures: parts.flatMap(({ pictures }) => pictures),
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

function readQtiItem(item: Tag, number: number, findFile?: FileFinder): DraftOrNote {
  const where = message('packPlace.question', { number });
  const presentation = childNamed(item, 'presentation');
  const { text, pictures } = materialIn(withFlows(presentation), findFile);
  const typeField = tagsWithin(item, 'qtimetadatafield').find(
    (field) => textWithin(childNamed(field, 'fieldlabel')) === 'question_type',
  );
  const type = textWithin(childNamed(typeField, 'fieldentry'));
  const reason = REASONS.get(type);
  if (reason) return { where, text, reason };
  const [response, ...more] = tagsWithin(presentation, 'response_lid', 'response_str', 'response_num');
  if (more.length > 0) return { where, text, reason: message('packSkip.severalGaps') };

  const feedback = childrenNamed(item, 'itemfeedback').find(
    ({ attributes }) => attributes.ident === 'general_fb',
  );
  const explanation = materialIn(withFlows(feedback));
  const draft = {
    where,
    text,
    ...questionPicturesOf(pictures),
    explanation: explanation.text,
    hasPictureInExplanation: explanation.pictures.length > 0,
  };
  const boxType = tagsWithin(response, 'render_fib')[0]?.attributes.fibtype ?? '';
  if (
    type === 'numerical_question' ||
    response?.name === 'response_num' ||
    /^(Decimal|Integer|Scientific)$/.test(boxType)
  )
    return { ...draft, ...statedNumber(bestNumbersOf(item)) };
  const best = bestResponsesOf(item);
  if (response?.name !== 'response_lid')
    return best[0] ? { ...draft, ...typedAnswers(best) } : { where, text, reason: message('packSkip.essay') };

  const labels = tagsWithin(response, 'response_label');
  const ids = labels.map(({ attributes }) => attributes.ident ?? '');
  const materials = labels.map((label) => materialIn(withFlows(label)));
  const choices = materials.map((choice) => choice.text);
  const withChoices = {
    ...draft,
    hasPictureInChoices: materials.some((choice) => choice.pictures.length > 0),
  };
  if (response.attributes.rcardinality !== 'Ordered')
    return { ...withChoices, choices, right: ids.flatMap((id, place) => (best.includes(id) ? [place] : [])) };
  return best.length === ids.length && best.every((id) => ids.includes(id))
    ? { ...withChoices, kind: 'order', choices: best.map((id) => choices[ids.indexOf(id)] ?? ''), right: [] }
    : { where, text, reason: message('packSkip.noKey') };
}

/** Collects the questions of one XML file, or of all the files in an export. Pass `consume` to the XML parser. */
export class QtiReader {
  readonly found: DraftOrNote[] = [];
  readonly titles = new Set<string>();
  /** The questions found so far. A course's export holds each quiz twice, in two files, so repeats are skipped. */
  private readonly seen = new Set<string>();

  consume = (tag: Tag, parents: Tag[], findFile?: FileFinder): boolean => {
    if (tag.name !== 'item' || parents[1]?.name !== 'questestinterop') return false;
    const found = readQtiItem(tag, this.found.length + 1, findFile);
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
