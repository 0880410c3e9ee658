// The words of our own spreadsheet layout. They are part of the file format, so they are the same in every language.

import { MOST_CHOICES } from '../../engine/questions/packs/pack';

export const TITLE = 'Title';
export const ORDER = 'Order';

export const QUESTION = 'Question';
export const RIGHT = 'Right answer';
export const WRONG = Array.from({ length: MOST_CHOICES }, (_, index) => `Wrong answer ${index + 1}`);
export const EXPLANATION = 'Explanation';
export const DIFFICULTY = 'Difficulty';
export const PLACE = 'Fixed place';
export const KIND = 'Kind';
export const UNIT = 'Unit';
export const TOLERANCE = 'Tolerance';
export const PICTURE = 'Picture';

export const KINDS = ['choice', 'number', 'order'];
export const NEEDED = 'needed';
export const NOT_NEEDED = 'not needed';
