// The pictures of one question: those in its own lines, and what its draft says once all of them are known.

import { message } from '../../messages/message';
import type { PlacedPicture } from '../markup/pictures';
import type { DocumentLine } from './line';
import type { OutlineItem } from './outline';
import type { Owner } from './picture-gaps';
import { pointsAtPicture } from './picture-words';

export interface Question extends Owner {
  item: OutlineItem;
  index: number;
  /** The numbers of its first line, and of the last line of its text or its choices. */
  start: number;
  end: number;
  inChoices: PlacedPicture[];
  /** Whether words tie it to its pictures, so that it does not matter where they stand. */
  isNamed?: boolean;
  /** Whether its picture was introduced for the questions that follow, without saying how many. */
  lends?: boolean;
  /** The questions that are said to share one picture with it, where that picture is still to be found. */
  sharers?: Question[];
  leadIn?: string;
}

const picturesIn = (lines: DocumentLine[]): PlacedPicture[] => lines.flatMap(({ pictures }) => pictures);

/**
 * Sorts the pictures in the lines of some choices. A floating one is only tied to its line, so it is the question's. One
 * in the last choice alone is not taken here, because it stands after the choices.
 */
function sortChoicePictures(
  choices: DocumentLine[][],
): Pick<Question, 'pictures' | 'inChoices' | 'isInDoubt'> {
  const isBlank = (lines: DocumentLine[]): boolean => lines.every(({ body }) => body === '');
  const illustrated = choices.filter((lines) =>
    picturesIn(lines).some(({ float }) => !float || isBlank(lines)),
  );
  const areChoices = illustrated.length > 1 || illustrated.some(isBlank);
  const inChoices = areChoices ? picturesIn(illustrated.flat()) : [];
  const pictures = picturesIn(choices.slice(0, -1).flat()).filter((picture) => !inChoices.includes(picture));
  return { pictures, inChoices, isInDoubt: pictures.some(({ float }) => !float) };
}

export function questionsOf(items: OutlineItem[]): Question[] {
  let previous: Question | undefined;
  return items
    .filter(({ isStray }) => !isStray)
    .map((item, index) => {
      const choices = item.group?.choices ?? [];
      const lines = [...item.stem, ...choices.flat()];
      const text = item.stem
        .map(({ body }) => body)
        .join(' ')
        .trim();
      const { pictures, inChoices, isInDoubt } = sortChoicePictures(choices);
      return (previous = {
        item,
        index,
        previous,
        text,
        start: lines[0]?.number ?? 0,
        end: lines.at(-1)?.number ?? 0,
        pointsAtPicture: inChoices.length === 0 && pointsAtPicture(text),
        pictures: [...picturesIn(item.stem), ...pictures],
        inChoices,
        isInDoubt,
      });
    });
}

/** The first picture, and one of any others. That is enough for another question to get the same picture and flag. */
export function picturesToShare([first, ...others]: PlacedPicture[]): PlacedPicture[] {
  return [first, others.find(({ bytes }) => !bytes) ?? others[0]].filter((picture) => picture !== undefined);
}

/**
 * A question has one picture and one flag. If part of its picture cannot be had, as with an arrow drawn over a
 * photograph, or if there would be more to say than one flag can, it is marked as needing its picture.
 */
export function pictureFieldsOf(question: Question): Pick<OutlineItem, 'pictures' | 'leadIn'> {
  const { pictures, inChoices, isInDoubt, leadIn } = question;
  const [first, ...others] = pictures;
  const hasPictureInChoices = inChoices.length > 0;
  if (!first) return { leadIn, pictures: { hasPictureInChoices } };
  const { bytes, alt, caption = '', isAltered } = first;
  const hasMorePictures = others.length > 0;
  if (!bytes || others.some((other) => !other.bytes) || (isAltered && (isInDoubt || hasMorePictures)))
    return { leadIn, pictures: { hasPicture: true, hasPictureInChoices } };
  const id = isAltered ? 'packFlag.pictureAltered' : isInDoubt ? 'packFlag.whosePicture' : undefined;
  return {
    leadIn,
    pictures: {
      picture: { bytes, alt: alt || caption },
      hasMorePictures,
      hasPictureInChoices,
      pictureFlag: id && message(id),
    },
  };
}
