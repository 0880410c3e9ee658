// Takes captions out of a document's text, and gives each to its picture. Left in, "Figure 1" could pass for a choice.

import { isOnlyPicture, type Paragraph } from '../markup/document';
import { isCaption } from '../markup/pictures';
import { hasQuestionMark } from '../question-marks';

const readsAsCaption = ({ kind, text }: Paragraph): boolean =>
  kind === 'caption' ? text !== '' && !hasQuestionMark(text) : kind !== 'code' && isCaption(text);

const lacksCaption = (paragraph: Paragraph | undefined): paragraph is Paragraph =>
  paragraph?.pictures.some(({ caption }) => caption === undefined) === true;

const captioned = (paragraph: Paragraph, { text }: Paragraph): Paragraph => ({
  ...paragraph,
  pictures: paragraph.pictures.map((picture) => ({ ...picture, caption: picture.caption ?? text.trim() })),
});

/** A caption may share its picture's paragraph. Otherwise it is under the picture, or failing that above it. */
export function withCaptions(paragraphs: Paragraph[]): Paragraph[] {
  const kept: Paragraph[] = [];
  for (let index = 0; index < paragraphs.length; index++) {
    const [above, own, below] = [kept.at(-1), paragraphs[index], paragraphs[index + 1]];
    if (!own) break;
    const isBesidePicture = own.pictures.length > 0 || lacksCaption(above) || lacksCaption(below);
    if (!isBesidePicture || !readsAsCaption(own)) kept.push(own);
    else if (own.pictures.length > 0) kept.push({ ...captioned(own, own), text: '', runs: [], kind: 'text' });
    else if (lacksCaption(above)) kept[kept.length - 1] = captioned(above, own);
    else if (below && isOnlyPicture(below)) {
      kept.push({ ...captioned(below, own), afterBlank: own.afterBlank });
      index++;
    } else kept.push(own);
  }
  return kept;
}
