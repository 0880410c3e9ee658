// Decides what a column of keys means. A key of "2" may be the answer itself, the second choice, or the third if the
// count starts at 0. So each kind of key is tried on all the rows. If two kinds fit and give different answers, the
// person is asked.

import { LETTERS } from '../../engine/questions/question';
import { message, type Message } from '../../messages/message';
import { choiceWithText, normalised, lettersOfKey, letterThenWords, partsOfKey } from '../letters';
import type { KeyKind } from '../reading';
import { placeOfLetter, type ParsedRow } from './columns';
import { isNumber, shareOf } from './sheet';

/**
 * The kind of key, or else a doubt for the person. `own-answer` means that the column is not a key: it holds the right
 * answer itself, and the choice columns hold only wrong ones.
 */
export type KeyVerdict =
  { kind: KeyKind | 'own-answer' } | { reason: Message; kinds: KeyKind[]; example: ParsedRow };

const COLUMN_KEY_KINDS = ['text', 'letter', 'position', 'position-from-0'] as const;
type ColumnKeyKind = (typeof COLUMN_KEY_KINDS)[number];

/** A kind of key fits a column well if it fits this share of the rows. The other rows may have typing mistakes. */
export const GOOD_FIT = 0.9;

function positionsIn(key: string, first: number): number[] {
  const parts = partsOfKey(key);
  if (!parts.every((part) => /^\d{1,2}(\.0+)?$/.test(part))) return [];
  return [...new Set(parts.map((part) => Number(part) - first))];
}

function placesByText(key: string, choices: string[]): number[] {
  const whole = choiceWithText(key, choices);
  if (whole.length > 0 || isNumber(key)) return whole;
  const parts = key.split(/[,;|]/, choices.length + 1).map((part) => choiceWithText(part.trim(), choices));
  return parts.length > 1 && parts.every((part) => part.length > 0) ? parts.flat() : [];
}

/**
 * Reads a key as letters. In a key such as `b) Paris` the letter decides, but the key names nothing if its words are
 * another choice's.
 */
function placesByLetter(row: ParsedRow): number[] {
  const letters = lettersOfKey(row.key);
  if (letters.length > 0) return letters.map((letter) => placeOfLetter(row, letter));
  const withWords = letterThenWords(row.key);
  if (!withWords) return [];
  const place = placeOfLetter(row, withWords);
  const [byText = place] = choiceWithText(withWords.text, row.choices);
  return row.choices[byText] === row.choices[place] ? [place] : [];
}

/**
 * The indexes of the choices that a row's key names when it is read strictly as one kind. The list is empty if it
 * cannot be read that way.
 */
function placesReadAs(row: ParsedRow, kind: KeyKind): number[] {
  const { key, choices, letters } = row;
  if (kind === 'first') return [0];
  if (key === '') return [];
  if (kind === 'text') return placesByText(key, choices);
  const places =
    kind === 'letter'
      ? (row.yesPlaces ?? placesByLetter(row))
      : positionsIn(key, kind === 'position' ? 1 : 0).map((at) =>
          letters.findIndex(({ index }) => index === at),
        );
  return places.every((place) => place >= 0 && place < choices.length) ? places : [];
}

/**
 * The indexes of the choices that a row's key names. `kind` is the column's kind of key, but one row may differ from
 * the rest, as "TRUE" does among letters. A number is never read as another kind, because it could mean two things.
 */
export function placesNamedByKey(row: ParsedRow, kind: KeyKind): number[] {
  const places = placesReadAs(row, kind);
  const isWords = row.key.length > 1 && !row.yesPlaces && !partsOfKey(row.key).some(isNumber);
  const byText =
    isWords && (places.length === 0 || lettersOfKey(row.key).length !== 1) ? placesReadAs(row, 'text') : [];
  if (byText.length === 1) return byText;
  const hasLettersAsChoices = (): boolean => row.choices.some((choice) => lettersOfKey(choice).length > 0);
  return places.length > 0 || hasLettersAsChoices() ? places : placesReadAs(row, 'letter');
}

/** The share of the rows whose key names a choice when it is read as this kind. */
export const fitOf = (rows: ParsedRow[], kind: KeyKind): number =>
  shareOf(rows, (row) => placesReadAs(row, kind).length > 0);

export const bestFitOf = (rows: ParsedRow[]): number =>
  Math.max(...COLUMN_KEY_KINDS.map((kind) => fitOf(rows, kind)));

const answerAs = (row: ParsedRow, kind: KeyKind): string =>
  placesReadAs(row, kind)
    .map((place) => row.choices[place])
    .join(', ');

/** Finds a row to which both kinds of key give an answer, but not the same one. */
const disagreement = (rows: ParsedRow[], one: KeyKind, other: KeyKind): ParsedRow | undefined =>
  rows.find((row) => new Set([answerAs(row, one), answerAs(row, other), '']).size === 3);

function ambiguousVerdict(row: ParsedRow, one: KeyKind, other: KeyKind): KeyVerdict {
  const answerBy = (kind: KeyKind): string => (kind === 'first' ? row.key : answerAs(row, kind));
  const reason = message('packDoubt.twoKeys', { key: row.key, one: answerBy(one), other: answerBy(other) });
  return { reason, kinds: [one, other], example: row };
}

/**
 * Whether keys that match no choice may still be meant to name one. They may be a few codes that repeat, a choice in
 * slightly different words, or letters.
 */
function mayPointAtChoices(rows: ParsedRow[]): boolean {
  const isNear = ({ key, choices }: ParsedRow): boolean =>
    /\p{L}/u.test(key) &&
    choices.some((choice) => {
      const [shorter = '', longer = ''] = [normalised(key), normalised(choice)].sort(
        (a, b) => a.length - b.length,
      );
      return shorter.length > 2 && longer.includes(shorter);
    });
  const codes = new Set(rows.map(({ key }) => key)).size;
  const areCodes = codes <= (rows[0]?.choices.length ?? 0) && codes <= rows.length / 2;
  return (
    areCodes || shareOf(rows, isNear) > 0.5 || shareOf(rows, ({ key }) => lettersOfKey(key).length > 0) >= 0.5
  );
}

export interface KeyHeadings {
  key: string;
  /** The number or letter in the heading of the first choice. */
  firstLabel: string | undefined;
}

/**
 * Decides the kind of key for a whole column. `rows` are those with both a key and choices. `statedKind` is what the
 * person has said, if anything.
 */
export function judgeKeys(
  rows: ParsedRow[],
  headings: KeyHeadings,
  statedKind: KeyKind | undefined,
): KeyVerdict {
  const [example] = rows;
  if (!example || example.yesPlaces) return { kind: statedKind && !example ? statedKind : 'letter' };
  const fits = Object.fromEntries(COLUMN_KEY_KINDS.map((kind) => [kind, fitOf(rows, kind)])) as Record<
    ColumnKeyKind,
    number
  >;
  const saysFromZero =
    /\b0\s?(-|–|to|bis|\.\.)\s?(\d|based|index)|zero/i.test(headings.key) || headings.firstLabel === '0';
  const countsFromZero = saysFromZero || fits['position-from-0'] > fits.position;
  const position = countsFromZero ? 'position-from-0' : 'position';
  const [best = 'text', second = 'text'] = (['text', 'letter', position] as const).toSorted(
    (a, b) => fits[b] - fits[a],
  );

  const isNeverChoice = fits.text === 0;
  const isOwnAnswer = isNeverChoice && fits[best] < 0.5;
  // In a sheet of sums, a small number may be the answer itself and not a position, such as 2 beside the choices 5, 6
  // and 7.
  const mayBeOwnAnswer =
    isNeverChoice &&
    fits[position] < 1 &&
    rows.every(({ key, choices }) => choices.length < 4 && isNumber(key) && choices.every(isNumber));

  if (statedKind === 'first' && (isOwnAnswer || mayBeOwnAnswer)) return { kind: 'own-answer' };
  if (statedKind) return { kind: statedKind === 'position' ? position : statedKind };
  if (isOwnAnswer) {
    // Under the headings A to D the right answer should be among the choices. Under A to C it may be the fourth.
    const isLettered = lettersOfKey(headings.firstLabel ?? '')[0]?.index === 0;
    const mayBeFourth =
      example.choices.length === LETTERS.length - 1 && new Set(rows.map(({ key }) => key.length)).size > 1;
    const isDoubtful = mayPointAtChoices(rows) || (isLettered && !mayBeFourth);
    const reason = message('packDoubt.keysFitNothing', { key: example.key });
    return isDoubtful ? { reason, kinds: ['first'], example } : { kind: 'own-answer' };
  }
  const fitting = rows.find((row) => placesReadAs(row, best).length > 0) ?? example;
  if (mayBeOwnAnswer) return ambiguousVerdict(fitting, 'first', position);

  // If a column is headed "Option 2", a key of 2 names it. Without such headings, only a key of 0 or a key for the last
  // choice shows where the count starts.
  const namesHeadings = headings.firstLabel === '1' && !/ind(ex|ice)|idx/i.test(headings.key);
  const isCountKnown = countsFromZero
    ? saysFromZero
    : namesHeadings || /\b1\s?(-|–|to|bis|\.\.)\s?(\d|based)/i.test(headings.key);
  const otherCount: KeyKind = countsFromZero ? 'position' : 'position-from-0';
  const rivals: KeyKind[] = [
    ...(fits[second] >= fits[best] * GOOD_FIT ? [second] : []),
    ...(!isCountKnown && fits[otherCount] >= fits[best] ? [otherCount] : []),
  ];
  for (const rival of rivals) {
    const differing = disagreement(rows, best, rival);
    if (differing) return ambiguousVerdict(differing, best, rival);
  }
  if (best !== position) return { kind: best };
  // Numbers that often name no choice may not be positions. They could be answers, points or anything else.
  if (
    fits[best] >= GOOD_FIT ||
    shareOf(rows, (row) => !isNumber(row.key) || placesReadAs(row, best).length > 0) >= GOOD_FIT
  )
    return { kind: best };
  return { reason: message('packDoubt.someKeysFit'), kinds: [best], example: fitting };
}
