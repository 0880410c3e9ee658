// Chooses where a question's picture goes. Each layout leaves the words the room that they need, and the one that draws
// the picture largest wins. All lengths are in rem.

import type { AskedQuestion } from '../../../../engine/millionaire/view';
import type { InputRoom } from './kinds/kind-ui';

export interface Size {
  width: number;
  height: number;
}

export const PICTURE_GAP = 0.8;
/** However little room there is, a picture gets a box of this size, so that it can still be clicked or described. */
const SMALLEST_SIDE = 6;
const NARROWEST = 10;
/** A narrow input is up to 18 rem high, and the text needs room over it. */
const SHORTEST_COLUMN = 24;

/** A Chinese character is as wide as two letters, and a line break wastes about half a line. */
export const lengthOf = (text: string): number =>
  text.replace(/[\u2e80-\uffef]/g, 'xx').length + 40 * (text.split('\n').length - 1);

export const isBrief = (text: string): boolean => lengthOf(text) <= 70;

/** The room that a question's text needs: its height across the whole board, or its width beside the picture. */
function roomForText(text: string): Size {
  if (isBrief(text)) return { height: 4.2, width: 18 };
  return lengthOf(text) <= 160 ? { height: 5.8, width: 22 } : { height: 7.4, width: 27 };
}

const drawnWidth = (picture: Size, box: Size): number =>
  Math.min(box.width, (box.height * picture.width) / picture.height);

export interface PanelLayout {
  isBeside: boolean;
  /** The width of the picture's box if it is beside the text, and otherwise its height. */
  length: number;
  drawnWidth: number;
}

/** Lays out the picture with the text alone. `tipHeight` is the room that a friend's tip takes under the text. */
export function panelLayout(text: string, picture: Size, room: Size, tipHeight = 0): PanelLayout {
  const needed = roomForText(text);
  const height = Math.max(SMALLEST_SIDE, room.height - needed.height - tipHeight - PICTURE_GAP);
  const above = drawnWidth(picture, { width: room.width, height });
  const beside = drawnWidth(picture, { width: room.width - needed.width - PICTURE_GAP, height: room.height });
  const fitsAbove = room.height - height >= needed.height;
  return beside >= above || !fitsAbove
    ? { isBeside: true, length: Math.max(NARROWEST, beside), drawnWidth: beside }
    : {
        isBeside: false,
        length: Math.min(height, Math.max(SMALLEST_SIDE, (above * picture.height) / picture.width)),
        drawnWidth: above,
      };
}

/**
 * The width of a column for the picture, beside both the text and the input. It is null if the picture is larger with
 * the input under it.
 */
export function columnWidth(
  { text }: Pick<AskedQuestion, 'text'>,
  picture: Size,
  room: Size,
  input: InputRoom,
): number | null {
  const overInput = panelLayout(text, picture, { ...room, height: room.height - input.height - PICTURE_GAP });
  const inColumn = drawnWidth(picture, { ...room, width: room.width - input.narrowest - PICTURE_GAP });
  const fitsColumn = room.height >= SHORTEST_COLUMN;
  return fitsColumn && inColumn > overInput.drawnWidth ? Math.max(NARROWEST, inColumn) : null;
}

/** Converts a measured size from pixels. */
export function inRem(width: number, height: number): Size {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return { width: width / rem, height: height / rem };
}
