// Searches a sheet for its key column and its choice columns, when the headings do not name both.
//
// The two depend on each other. A column is a key only if its cells name some choices, and columns are the choices only
// if a key names them. So the search tries combinations, each of which is called an interpretation:
//
// 1. Try each unknown column as the key, with each run of neighbouring columns as the choices, and with each kind of
//    key (text, letter or position). Keep the interpretations in which most keys name a choice.
// 2. Rank them by how unlikely it is that they fit by chance (`strengthOf`).
// 3. Decide whether the best one is certain (`uncertaintyOf`).
//
// The last part matters most, because a wrong interpretation can fit every row. Take four columns and keys that are only
// ever A, B or C. The first column may be choice A. It may also be a topic, and then every answer would be off by one.
// In such a case no answer is ticked, and the person is shown an example and asked.

import type { KeyKind } from '../reading';
import { holdsLists, similarColumnsAmong } from './column-shapes';
import {
  choiceColumnsOf,
  columnsWith,
  hasChoicesInQuestions,
  hasKeyAndChoices,
  parseRows,
  type ParsedRow,
  type Roles,
} from './columns';
import type { Header } from './header';
import { fitOf, GOOD_FIT, placesNamedByKey } from './keys';
import { isNumber, type Row } from './sheet';
import { possibleChoiceRunsOf, unknownColumns, withRole } from './unknown-columns';

export interface RoleGuess {
  roles: Roles;
  /**
   * What is uncertain about the guess, if anything.
   * - `key`: the key column may be something else, such as points or a level.
   * - `choices`: the choices may be in other columns.
   * - `which key`: another column would also work as the key, and it gives different answers.
   */
  unsure?: 'key' | 'choices' | 'which key';
}

/** One possible way to read the sheet. */
interface Interpretation {
  roles: Roles;
  keyColumn: number;
  kind: KeyKind;
  /** The rows that have both a key and choices under these roles. */
  parsedRows: ParsedRow[];
  /** The share of those rows whose key names a choice, from 0 to 1. */
  fit: number;
  /**
   * The length of the run that the choice columns were taken from, before any column was dropped for being unlike the
   * others. It is 0 if the choices were already known, or are all in one cell.
   */
  runLength: number;
}

/** An interpretation is dropped unless its fit is above this. */
const LEAST_FIT = 0.6;
/** In a sheet with this many rows, a column that no key ever names is probably not a choice. */
const ROWS_TO_SEE_EVERY_KEY = 10;

/** The choice columns that keys in words repeat. Such a column is certainly a choice, whatever its cells look like. */
function columnsNamedByText({ kind, parsedRows }: Interpretation, run: number[]): number[] {
  if (kind !== 'text') return [];
  return [...new Set(parsedRows.flatMap((row) => placesNamedByKey(row, 'text').map((at) => run[at] ?? -1)))];
}

/** The interpretations that fit the rows when one given column is the key. */
function interpretationsWithKeyAt(
  keyColumn: number,
  known: Roles,
  rows: Row[],
  kinds: KeyKind[],
  header?: Header,
): Interpretation[] {
  function tryRoles(roles: Roles, runLength: number): Interpretation[] {
    const parsedRows = parseRows(rows, roles, header).filter(hasKeyAndChoices);
    if (parsedRows.length < rows.length / 2 || !parsedRows.some(({ choices }) => choices.length > 1))
      return [];
    return kinds
      .map((kind) => ({ roles, keyColumn, kind, parsedRows, fit: fitOf(parsedRows, kind), runLength }))
      .filter(({ fit }) => fit > LEAST_FIT);
  }
  const withKey = known.with(keyColumn, 'key');
  if (choiceColumnsOf(withKey).length > 0 || hasChoicesInQuestions(rows, withKey))
    return tryRoles(withKey, 0);

  /** A run may include a topic or a note. Columns unlike the others are dropped, if the keys then fit at least as well. */
  function withoutOddColumns(whole: Interpretation, run: number[]): Interpretation {
    const similar = similarColumnsAmong(rows, run, columnsNamedByText(whole, run));
    const narrower =
      similar.length < run.length ? tryRoles(withRole(withKey, similar, 'choice'), run.length) : [];
    return narrower.find(({ kind, fit }) => kind === whole.kind && fit >= whole.fit) ?? whole;
  }
  return possibleChoiceRunsOf(withKey).flatMap((run) => {
    const withColumnPerChoice = tryRoles(withRole(withKey, run, 'choice'), run.length).map((whole) =>
      withoutOddColumns(whole, run),
    );
    const withChoicesInOneCell = run
      .filter((column) => holdsLists(rows, column))
      .flatMap((column) => tryRoles(withKey.with(column, 'choice-list'), 0));
    return [...withColumnPerChoice, ...withChoicesInOneCell];
  });
}

/**
 * Whether some key sorts before the key above it. Real keys come in no order. Ids, levels and groups can look like keys,
 * but they usually stay the same or rise down the sheet.
 */
function hasUnsortedKeys({ parsedRows }: Interpretation): boolean {
  const keys = parsedRows.map(({ key }) => key);
  return keys.some((key, row) => key.localeCompare(keys[row - 1] ?? key, 'en', { numeric: true }) < 0);
}

const hasConstantOrCountingKeys = ({ parsedRows }: Interpretation): boolean =>
  parsedRows.every(({ key }) => key === parsedRows[0]?.key) ||
  parsedRows.every(({ key }, row) => key === String(row + 1));

const hasSmallNumberKeys = ({ parsedRows }: Interpretation): boolean =>
  parsedRows.every(({ key }) => isNumber(key) && key.length < 3);

/** Every row's right answer, joined into one string so that two interpretations can be compared. */
const answersOf = ({ parsedRows, kind }: Interpretation): string =>
  parsedRows.map((row) => placesNamedByKey(row, kind).map((place) => row.choices[place])).join('\n');

/**
 * Scores how strongly a column looks like a key. Each of three signs outweighs all the later ones together:
 * 1. What the keys are. Text that repeats a choice rarely happens by chance, letters sometimes do, and small numbers often.
 * 2. Whether nearly every key names a choice.
 * 3. Whether the keys come in no order.
 */
const strengthOf = (interpretation: Interpretation): number =>
  (hasSmallNumberKeys(interpretation) ? 0 : interpretation.kind === 'text' ? 8 : 4) +
  (interpretation.fit >= GOOD_FIT ? 2 : 0) +
  Number(hasUnsortedKeys(interpretation));

/** Whether a column with no heading that says "key" could as well be points, a level or a group. */
function mayNotBeKey(best: Interpretation, areHeadingsUnderstood: boolean): boolean {
  const { parsedRows, kind, roles, fit } = best;
  const differentKeys = new Set(parsedRows.map(({ key }) => key)).size;
  const isVaried = differentKeys >= Math.min(choiceColumnsOf(roles).length, parsedRows.length);
  // Letters in sorted order may name groups. That is likely if few different letters occur. It is also likely if the
  // headings are in a language that we know, because we would then have recognised the heading of a real key.
  const mayBeGroups = kind === 'letter' && !hasUnsortedKeys(best) && (areHeadingsUnderstood || !isVaried);
  return hasSmallNumberKeys(best) || mayBeGroups || fit < GOOD_FIT;
}

/**
 * Whether keys that count (letters or positions) show which columns are the choices. They do if some key names the last
 * column of the whole run, because then no column can be spare. They also do if the sheet has many rows, and the keys go
 * exactly as far as the columns that were kept.
 */
function keysConfirmChoices({ parsedRows, kind, roles, runLength }: Interpretation): boolean {
  const choicesReached = Math.max(0, ...parsedRows.flatMap((row) => placesNamedByKey(row, kind))) + 1;
  return (
    choicesReached >= runLength ||
    (choicesReached === choiceColumnsOf(roles).length && parsedRows.length >= ROWS_TO_SEE_EVERY_KEY)
  );
}

/** What is uncertain about the best interpretation. A rival that gives the same answers causes no doubt. */
function uncertaintyOf(
  best: Interpretation,
  rivals: Interpretation[],
  hasKeyHeading: boolean,
  areHeadingsUnderstood: boolean,
): RoleGuess['unsure'] {
  const differing = rivals.filter((rival) => answersOf(rival) !== answersOf(best));
  if (differing.some((rival) => rival.keyColumn !== best.keyColumn)) return 'which key';
  if (!hasKeyHeading && mayNotBeKey(best, areHeadingsUnderstood)) return 'key';
  // A key that repeats its choice gives the right answer even if the run has a column too many.
  if (best.kind === 'text') return undefined;
  if (differing.some((rival) => rival.roles.join() !== best.roles.join())) return 'choices';
  return keysConfirmChoices(best) ? undefined : 'choices';
}

/** If the person has said that the keys are positions, they may still count from 0 or from 1. */
function kindsToTry(statedKind: KeyKind | undefined): KeyKind[] {
  const positions: KeyKind[] = ['position', 'position-from-0'];
  if (!statedKind) return ['text', 'letter', ...positions];
  return positions.includes(statedKind) ? positions : [statedKind];
}

/** The stronger interpretation comes first, then the one that fits better, then the one with more choices. */
function ranked(interpretations: Interpretation[]): { interpretation: Interpretation; strength: number }[] {
  return interpretations
    .map((interpretation) => ({
      interpretation,
      strength: strengthOf(interpretation),
      choiceCount: interpretation.parsedRows[0]?.choices.length ?? 0,
    }))
    .sort(
      (a, b) =>
        b.strength - a.strength ||
        b.interpretation.fit - a.interpretation.fit ||
        b.choiceCount - a.choiceCount,
    );
}

/**
 * Returns the roles with the key and the choices filled in, or undefined if no column works as a key. `statedKind` is the
 * kind of key that the person has said the sheet has.
 */
export function searchForKey(
  rows: Row[],
  roles: Roles,
  statedKind: KeyKind | undefined,
  header?: Header,
): RoleGuess | undefined {
  const headedKeys = columnsWith(roles, 'key');
  const hasKeyHeading = headedKeys.length > 0;
  // Small numbers in order, to the left of the question, are the questions' own numbers.
  const isIdColumn = (each: Interpretation): boolean =>
    each.keyColumn <= roles.indexOf('question') && hasSmallNumberKeys(each) && !hasUnsortedKeys(each);
  // The columns are tried from the right, so that the rightmost one wins a tie.
  const [best, ...others] = ranked(
    (hasKeyHeading ? headedKeys : unknownColumns(roles).toReversed())
      .flatMap((column) => interpretationsWithKeyAt(column, roles, rows, kindsToTry(statedKind), header))
      .filter((each) => hasKeyHeading || statedKind || !isIdColumn(each)),
  );
  if (!best) return undefined;

  // A rival is an interpretation as strong as the best. In a short sheet real keys may be in order by chance, so a rival
  // may be one point weaker. That does not apply to a column that never changes, or that only counts the rows.
  const allowanceFor = (each: Interpretation): number =>
    Number(rows.length < ROWS_TO_SEE_EVERY_KEY && !hasConstantOrCountingKeys(each));
  const rivals = others
    .filter(({ interpretation, strength }) => strength >= best.strength - allowanceFor(interpretation))
    .map(({ interpretation }) => interpretation);
  const areHeadingsUnderstood = header?.meanings.includes('question') === true;
  return {
    roles: best.interpretation.roles,
    unsure: uncertaintyOf(best.interpretation, rivals, hasKeyHeading, areHeadingsUnderstood),
  };
}
