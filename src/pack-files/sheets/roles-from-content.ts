// Roles for the columns that no heading explains.
//
// Each open column is tried as the key, with each run of neighbouring columns as the choices. A reading is certain only
// if the keys themselves pin it down. If no key is ever D, for example, then the first of four columns may be a topic
// and not choice A, and every answer would be off by one. Then the person is shown an example, and asked.

import { withoutMarks } from '../marks';
import type { KeyKind } from '../reading';
import {
  similarColumnsAmong,
  holdsLists,
  labelledColumnsAmong,
  obviousRoleOf,
  questionColumnAmong,
} from './column-shapes';
import {
  hasKeyAndChoices,
  choiceColumnsOf,
  columnsWith,
  filledCellsIn,
  hasChoicesInQuestions,
  parseRows,
  type ParsedRow,
  type Roles,
} from './columns';
import type { Header } from './header';
import { GOOD_FIT, fitOf, placesNamedByKey } from './keys';
import { cellAt, isNumber, shareOf, type Row } from './sheet';

export interface RoleGuess {
  roles: Roles;
  /**
   * What is not certain: whether the key column is a key at all, which columns are the choices, or which of several
   * columns is the key.
   */
  unsure?: 'key' | 'choices' | 'which key';
}

/** One way to read the sheet. */
interface Interpretation {
  roles: Roles;
  column: number;
  kind: KeyKind;
  parsedRows: ParsedRow[];
  fit: number;
  /** How many columns might be choices, before those unlike the rest were left out. */
  runLength: number;
}

const LEAST_FIT = 0.6;
/** With this many rows, a letter that no key ever names is probably not a choice. */
const ROWS_TO_SEE_EVERY_KEY = 10;
/** Each trial reads the rows again, so a very wide sheet has only its first columns tried. */
const MOST_COLUMNS_TRIED = 24;
const USUAL_CHOICE_COUNT = 4;

const unknownColumns = (roles: Roles): number[] => columnsWith(roles, undefined).slice(0, MOST_COLUMNS_TRIED);

const withRole = (roles: Roles, columns: number[], role: Roles[number]): Roles =>
  roles.map((own, column) => (columns.includes(column) ? role : own));

/** The choices stand together. A column that is known to be something else may stand among them, but not the question or the key. */
function possibleChoiceRunsOf(roles: Roles): number[][] {
  const runs: number[][] = [[]];
  const unknown = unknownColumns(roles);
  for (const [column, role] of roles.entries()) {
    if (role === 'question' || role === 'key') runs.push([]);
    else if (unknown.includes(column) || role === 'choice') runs.at(-1)?.push(column);
  }
  const question = roles.indexOf('question');
  // Where two are as long, the one after the question is the likelier.
  const weightOf = (run: number[]): number => run.length + ((run[0] ?? 0) > question ? 0.5 : 0);
  return runs.filter((run) => run.length > 0).sort((a, b) => weightOf(b) - weightOf(a));
}

/** The number of choices that the keys show there to be. */
const choicesReachedBy = ({ parsedRows, kind }: Pick<Interpretation, 'parsedRows' | 'kind'>): number =>
  Math.max(0, ...parsedRows.flatMap((row) => placesNamedByKey(row, kind))) + 1;

function interpretationsWithKeyAt(
  column: number,
  unknown: Roles,
  rows: Row[],
  kinds: KeyKind[],
  header?: Header,
): Interpretation[] {
  const roles = unknown.with(column, 'key');
  const interpretationsOf = (layout: Roles, runLength: number): Interpretation[] => {
    const parsedRows = parseRows(rows, layout, header).filter(hasKeyAndChoices);
    if (parsedRows.length < rows.length / 2 || !parsedRows.some(({ choices }) => choices.length > 1))
      return [];
    return kinds
      .map((kind) => ({ roles: layout, column, kind, parsedRows, fit: fitOf(parsedRows, kind), runLength }))
      .filter(({ fit }) => fit > LEAST_FIT);
  };
  if (choiceColumnsOf(roles).length > 0 || hasChoicesInQuestions(rows, roles))
    return interpretationsOf(roles, 0);

  return possibleChoiceRunsOf(roles).flatMap((run) => {
    const asListInOneCell = run
      .filter((each) => holdsLists(rows, each))
      .flatMap((each) => interpretationsOf(roles.with(each, 'choice-list'), 0));
    const asSeparateColumns = interpretationsOf(withRole(roles, run, 'choice'), run.length).map(
      (interpretation) => {
        const named =
          interpretation.kind === 'text'
            ? interpretation.parsedRows.flatMap((row) =>
                placesNamedByKey(row, 'text').map((at) => run[at] ?? -1),
              )
            : [];
        const alike = similarColumnsAmong(rows, run, [...new Set(named)]);
        const narrower =
          alike.length < run.length ? interpretationsOf(withRole(roles, alike, 'choice'), run.length) : [];
        return (
          narrower.find(({ kind, fit }) => kind === interpretation.kind && fit >= interpretation.fit) ??
          interpretation
        );
      },
    );
    return [...asSeparateColumns, ...asListInOneCell];
  });
}

/** Levels and groups stay the same or rise down the sheet. Keys wander. */
function hasUnsortedKeys({ parsedRows }: Interpretation): boolean {
  const keys = parsedRows.map(({ key }) => key);
  return keys.some((key, row) => key.localeCompare(keys[row - 1] ?? key, 'en', { numeric: true }) < 0);
}

const isConstantOrRowCount = (parsedRows: ParsedRow[]): boolean =>
  parsedRows.every(({ key }) => key === parsedRows[0]?.key) ||
  parsedRows.every(({ key }, row) => key === String(row + 1));

const hasSmallNumberKeys = ({ parsedRows }: Interpretation): boolean =>
  parsedRows.every(({ key }) => isNumber(key) && key.length < 3);

const answersOf = ({ parsedRows, kind }: Interpretation): string =>
  parsedRows.map((row) => placesNamedByKey(row, kind).map((place) => row.choices[place])).join('\n');

/** Words that repeat a choice are the strongest sign of a key, then letters, then numbers. */
const strengthOf = (interpretation: Interpretation): number =>
  (hasSmallNumberKeys(interpretation) ? 0 : interpretation.kind === 'text' ? 8 : 4) +
  (interpretation.fit >= GOOD_FIT ? 2 : 0) +
  Number(hasUnsortedKeys(interpretation));

function uncertaintyOf(
  best: Interpretation,
  rivals: Interpretation[],
  hasKeyHeading: boolean,
  knowsLanguage: boolean,
): RoleGuess['unsure'] {
  const { parsedRows, kind, roles, runLength } = best;
  const differing = rivals.filter((rival) => answersOf(rival) !== answersOf(best));
  if (differing.some((rival) => rival.column !== best.column)) return 'which key';
  const [choicesReached, choices] = [choicesReachedBy(best), choiceColumnsOf(roles).length];
  const isVaried = new Set(parsedRows.map(({ key }) => key)).size >= Math.min(choices, parsedRows.length);
  // Under headings that we know, a key would have had one that says so.
  const isSuspect = !hasUnsortedKeys(best) && (knowsLanguage || !isVaried);
  if (!hasKeyHeading && (hasSmallNumberKeys(best) || (kind === 'letter' && isSuspect) || best.fit < GOOD_FIT))
    return 'key';
  if (kind === 'text') return undefined;
  if (differing.some((rival) => rival.roles.join() !== roles.join())) return 'choices';
  const areChoicesCertain =
    choicesReached >= runLength || (choicesReached === choices && parsedRows.length >= ROWS_TO_SEE_EVERY_KEY);
  return areChoicesCertain ? undefined : 'choices';
}

function findKey(
  rows: Row[],
  roles: Roles,
  statedKind: KeyKind | undefined,
  header?: Header,
): RoleGuess | undefined {
  const named = columnsWith(roles, 'key');
  const positions: KeyKind[] = ['position', 'position-from-0'];
  const kinds: KeyKind[] = statedKind
    ? statedKind.startsWith('position')
      ? positions
      : [statedKind]
    : ['text', 'letter', ...positions];
  const interpretations = (named.length > 0 ? named : unknownColumns(roles).toReversed())
    .flatMap((column) => interpretationsWithKeyAt(column, roles, rows, kinds, header))
    // Numbers before the question are its ids, unless they wander.
    .filter(
      (interpretation) =>
        named.length > 0 ||
        interpretation.column > roles.indexOf('question') ||
        !hasSmallNumberKeys(interpretation) ||
        hasUnsortedKeys(interpretation) ||
        statedKind,
    )
    .map((interpretation) => ({
      interpretation,
      strength: strengthOf(interpretation),
      size: interpretation.parsedRows[0]?.choices.length ?? 0,
    }))
    .sort(
      (a, b) => b.strength - a.strength || b.interpretation.fit - a.interpretation.fit || b.size - a.size,
    );
  const [first, ...others] = interpretations;
  if (!first) return undefined;
  // With few rows a key may well not wander, but it would hardly stay the same or count the rows.
  const allowanceFor = ({ parsedRows }: Interpretation): number =>
    Number(rows.length < ROWS_TO_SEE_EVERY_KEY && !isConstantOrRowCount(parsedRows));
  const rivals = others
    .filter(({ interpretation, strength }) => strength >= first.strength - allowanceFor(interpretation))
    .map(({ interpretation }) => interpretation);
  const knowsLanguage = header?.meanings.includes('question') === true;
  return {
    roles: first.interpretation.roles,
    unsure: uncertaintyOf(first.interpretation, rivals, named.length > 0, knowsLanguage),
  };
}

/**
 * With no key, the choices are the longest run of columns that are alike. A short series of headings in a language that
 * we do not know may be only the wrong answers, so the run beside it is taken in too.
 */
function guessChoicesWithoutKey(rows: Row[], roles: Roles, header: Header | undefined): RoleGuess {
  const known = columnsWith(roles, 'choice');
  const [run = []] = possibleChoiceRunsOf(roles).filter(
    (each) => known.length === 0 || each.includes(known[0] ?? -1),
  );
  const hasOwnLabels = labelledColumnsAmong(rows, known).length > 0;
  if (
    known.length > 0 &&
    (hasOwnLabels || known.length >= USUAL_CHOICE_COUNT || header?.meanings.includes('question'))
  )
    return { roles };
  const choices = similarColumnsAmong(rows, run, known);
  const isGuess = choices.length === 1 && run.length > 1;
  return { roles: withRole(roles, choices, 'choice'), unsure: isGuess ? 'choices' : undefined };
}

/** Where most rows have one cell with a tick or a star, those cells are choices, and so are their like. */
function markedChoicesIn(rows: Row[], roles: Roles): number[] {
  const [run = []] = possibleChoiceRunsOf(roles);
  const marked = rows.map((row) =>
    run.filter((column) => withoutMarks(cellAt(row, column)) !== cellAt(row, column)),
  );
  const areMarked = shareOf(marked, ({ length }) => length === 1) >= 0.5;
  const choices = areMarked ? similarColumnsAmong(rows, run, [...new Set(marked.flat())]) : [];
  return choices.length === 1 && run.length > 1 ? run : choices.length > 1 ? choices : [];
}

export function completeRoles(
  rows: Row[],
  known: Roles,
  statedKind: KeyKind | undefined,
  header?: Header,
): RoleGuess {
  const withObviousRoles = known.map((role, column) => role ?? obviousRoleOf(filledCellsIn(rows, column)));
  const labelledColumns =
    choiceColumnsOf(withObviousRoles).length > 0
      ? []
      : labelledColumnsAmong(rows, unknownColumns(withObviousRoles));
  const roles = withRole(withObviousRoles, labelledColumns, 'choice');
  const width = columnsWith(roles, undefined, 'choice').length;
  const question = roles.includes('question')
    ? undefined
    : questionColumnAmong(rows, unknownColumns(roles), width);
  if (question !== undefined) roles[question] = 'question';

  for (const column of choiceColumnsOf(roles).length > 0 ? [] : markedChoicesIn(rows, roles))
    roles[column] = 'choice';

  const hasKey = columnsWith(roles, 'key', 'right').length > 0;
  if (hasKey && choiceColumnsOf(roles).length > 0) return { roles };
  const guess = statedKind === 'first' ? undefined : findKey(rows, roles, statedKind, header);
  if (guess) return guess;
  const isSettled = hasKey || roles.includes('choice-list') || hasChoicesInQuestions(rows, roles);
  return isSettled ? { roles } : guessChoicesWithoutKey(rows, roles, header);
}
