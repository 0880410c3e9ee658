// Roles for the columns that no heading explains.
//
// Each open column is tried as the key, with each run of neighbouring columns as the choices. A reading is certain only
// if the keys themselves pin it down. If no key is ever D, for example, then the first of four columns may be a topic
// and not choice A, and every answer would be off by one. Then the person is shown an example, and asked.

import { withoutMarks } from '../marks';
import type { KeyKind } from '../reading';
import { alikeAmong, holdsLists, labelledAmong, plainRoleOf, questionColumnAmong } from './column-shapes';
import {
  canBeJudged,
  choiceColumnsOf,
  columnsWith,
  filledCellsIn,
  hasChoicesInQuestions,
  keyedRows,
  type Keyed,
  type Roles,
} from './columns';
import type { Header } from './header';
import { EXPLAINS, fitOf, placesOf } from './keys';
import { cellAt, isNumber, shareOf, type Row } from './sheet';

export interface Guess {
  roles: Roles;
  /**
   * What is not certain: whether the key column is a key at all, which columns are the choices, or which of several
   * columns is the key.
   */
  unsure?: 'key' | 'choices' | 'which key';
}

/** One way to read the sheet. */
interface Trial {
  roles: Roles;
  column: number;
  kind: KeyKind;
  keyed: Keyed[];
  fit: number;
  /** How many columns might be choices, before those unlike the rest were left out. */
  widest: number;
}

const MOST = 0.6;
/** With this many rows, a letter that no key ever names is probably not a choice. */
const ROWS_TO_MEET_EVERY_KEY = 10;
/** Each trial reads the rows again, so a very wide sheet has only its first columns tried. */
const MOST_TRIED = 24;
const FULL_BOARD = 4;

const openColumns = (roles: Roles): number[] => columnsWith(roles, undefined).slice(0, MOST_TRIED);

const withRole = (roles: Roles, columns: number[], role: Roles[number]): Roles =>
  roles.map((own, column) => (columns.includes(column) ? role : own));

/** The choices stand together. A column that is known to be something else may stand among them, but not the question or the key. */
function runsOf(roles: Roles): number[][] {
  const runs: number[][] = [[]];
  const open = openColumns(roles);
  for (const [column, role] of roles.entries()) {
    if (role === 'question' || role === 'key') runs.push([]);
    else if (open.includes(column) || role === 'choice') runs.at(-1)?.push(column);
  }
  const question = roles.indexOf('question');
  // Where two are as long, the one after the question is the likelier.
  const weightOf = (run: number[]): number => run.length + ((run[0] ?? 0) > question ? 0.5 : 0);
  return runs.filter((run) => run.length > 0).sort((a, b) => weightOf(b) - weightOf(a));
}

/** The number of choices that the keys show there to be. */
const reachOf = ({ keyed, kind }: Pick<Trial, 'keyed' | 'kind'>): number =>
  Math.max(0, ...keyed.flatMap((row) => placesOf(row, kind))) + 1;

function trialsWithKeyAt(
  column: number,
  open: Roles,
  rows: Row[],
  kinds: KeyKind[],
  header?: Header,
): Trial[] {
  const roles = open.with(column, 'key');
  const tried = (layout: Roles, widest: number): Trial[] => {
    const keyed = keyedRows(rows, layout, header).filter(canBeJudged);
    if (keyed.length < rows.length / 2 || !keyed.some(({ choices }) => choices.length > 1)) return [];
    return kinds
      .map((kind) => ({ roles: layout, column, kind, keyed, fit: fitOf(keyed, kind), widest }))
      .filter(({ fit }) => fit > MOST);
  };
  if (choiceColumnsOf(roles).length > 0 || hasChoicesInQuestions(rows, roles)) return tried(roles, 0);

  return runsOf(roles).flatMap((run) => {
    const lists = run
      .filter((each) => holdsLists(rows, each))
      .flatMap((each) => tried(roles.with(each, 'choice-list'), 0));
    const whole = tried(withRole(roles, run, 'choice'), run.length).map((trial) => {
      const named =
        trial.kind === 'text'
          ? trial.keyed.flatMap((row) => placesOf(row, 'text').map((at) => run[at] ?? -1))
          : [];
      const alike = alikeAmong(rows, run, [...new Set(named)]);
      const narrower = alike.length < run.length ? tried(withRole(roles, alike, 'choice'), run.length) : [];
      return narrower.find(({ kind, fit }) => kind === trial.kind && fit >= trial.fit) ?? trial;
    });
    return [...whole, ...lists];
  });
}

/** Levels and groups stay the same or rise down the sheet. Keys wander. */
function wanders({ keyed }: Trial): boolean {
  const keys = keyed.map(({ key }) => key);
  return keys.some((key, row) => key.localeCompare(keys[row - 1] ?? key, 'en', { numeric: true }) < 0);
}

const isConstantOrCount = (keyed: Keyed[]): boolean =>
  keyed.every(({ key }) => key === keyed[0]?.key) || keyed.every(({ key }, row) => key === String(row + 1));

const isOfSmallNumbers = ({ keyed }: Trial): boolean =>
  keyed.every(({ key }) => isNumber(key) && key.length < 3);

const answersOf = ({ keyed, kind }: Trial): string =>
  keyed.map((row) => placesOf(row, kind).map((place) => row.choices[place])).join('\n');

/** Words that repeat a choice are the strongest sign of a key, then letters, then numbers. */
const strengthOf = (trial: Trial): number =>
  (isOfSmallNumbers(trial) ? 0 : trial.kind === 'text' ? 8 : 4) +
  (trial.fit >= EXPLAINS ? 2 : 0) +
  Number(wanders(trial));

function unsureOf(best: Trial, rivals: Trial[], isNamed: boolean, knowsLanguage: boolean): Guess['unsure'] {
  const { keyed, kind, roles, widest } = best;
  const differing = rivals.filter((rival) => answersOf(rival) !== answersOf(best));
  if (differing.some((rival) => rival.column !== best.column)) return 'which key';
  const [reach, choices] = [reachOf(best), choiceColumnsOf(roles).length];
  const isVaried = new Set(keyed.map(({ key }) => key)).size >= Math.min(choices, keyed.length);
  // Under headings that we know, a key would have had one that says so.
  const isSuspect = !wanders(best) && (knowsLanguage || !isVaried);
  if (!isNamed && (isOfSmallNumbers(best) || (kind === 'letter' && isSuspect) || best.fit < EXPLAINS))
    return 'key';
  if (kind === 'text') return undefined;
  if (differing.some((rival) => rival.roles.join() !== roles.join())) return 'choices';
  const isPinned = reach >= widest || (reach === choices && keyed.length >= ROWS_TO_MEET_EVERY_KEY);
  return isPinned ? undefined : 'choices';
}

function findKey(rows: Row[], roles: Roles, told: KeyKind | undefined, header?: Header): Guess | undefined {
  const named = columnsWith(roles, 'key');
  const positions: KeyKind[] = ['position', 'position-from-0'];
  const kinds: KeyKind[] = told
    ? told.startsWith('position')
      ? positions
      : [told]
    : ['text', 'letter', ...positions];
  const trials = (named.length > 0 ? named : openColumns(roles).toReversed())
    .flatMap((column) => trialsWithKeyAt(column, roles, rows, kinds, header))
    // Numbers before the question are its ids, unless they wander.
    .filter(
      (trial) =>
        named.length > 0 ||
        trial.column > roles.indexOf('question') ||
        !isOfSmallNumbers(trial) ||
        wanders(trial) ||
        told,
    )
    .map((trial) => ({ trial, strength: strengthOf(trial), size: trial.keyed[0]?.choices.length ?? 0 }))
    .sort((a, b) => b.strength - a.strength || b.trial.fit - a.trial.fit || b.size - a.size);
  const [first, ...others] = trials;
  if (!first) return undefined;
  // With few rows a key may well not wander, but it would hardly stay the same or count the rows.
  const slack = ({ keyed }: Trial): number =>
    Number(rows.length < ROWS_TO_MEET_EVERY_KEY && !isConstantOrCount(keyed));
  const rivals = others
    .filter(({ trial, strength }) => strength >= first.strength - slack(trial))
    .map(({ trial }) => trial);
  const knowsLanguage = header?.meanings.includes('question') === true;
  return { roles: first.trial.roles, unsure: unsureOf(first.trial, rivals, named.length > 0, knowsLanguage) };
}

/**
 * With no key, the choices are the longest run of columns that are alike. A short series of headings in a language that
 * we do not know may be only the wrong answers, so the run beside it is taken in too.
 */
function withUnkeyedChoices(rows: Row[], roles: Roles, header: Header | undefined): Guess {
  const known = columnsWith(roles, 'choice');
  const [run = []] = runsOf(roles).filter((each) => known.length === 0 || each.includes(known[0] ?? -1));
  const hasOwnLabels = labelledAmong(rows, known).length > 0;
  if (
    known.length > 0 &&
    (hasOwnLabels || known.length >= FULL_BOARD || header?.meanings.includes('question'))
  )
    return { roles };
  const choices = alikeAmong(rows, run, known);
  const isGuess = choices.length === 1 && run.length > 1;
  return { roles: withRole(roles, choices, 'choice'), unsure: isGuess ? 'choices' : undefined };
}

/** Where most rows have one cell with a tick or a star, those cells are choices, and so are their like. */
function markedChoicesIn(rows: Row[], roles: Roles): number[] {
  const [run = []] = runsOf(roles);
  const marked = rows.map((row) =>
    run.filter((column) => withoutMarks(cellAt(row, column)) !== cellAt(row, column)),
  );
  const areMarked = shareOf(marked, ({ length }) => length === 1) >= 0.5;
  const choices = areMarked ? alikeAmong(rows, run, [...new Set(marked.flat())]) : [];
  return choices.length === 1 && run.length > 1 ? run : choices.length > 1 ? choices : [];
}

export function completeRoles(rows: Row[], known: Roles, told: KeyKind | undefined, header?: Header): Guess {
  const plain = known.map((role, column) => role ?? plainRoleOf(filledCellsIn(rows, column)));
  const labelled = choiceColumnsOf(plain).length > 0 ? [] : labelledAmong(rows, openColumns(plain));
  const roles = withRole(plain, labelled, 'choice');
  const width = columnsWith(roles, undefined, 'choice').length;
  const question = roles.includes('question')
    ? undefined
    : questionColumnAmong(rows, openColumns(roles), width);
  if (question !== undefined) roles[question] = 'question';

  for (const column of choiceColumnsOf(roles).length > 0 ? [] : markedChoicesIn(rows, roles))
    roles[column] = 'choice';

  const hasKey = columnsWith(roles, 'key', 'right').length > 0;
  if (hasKey && choiceColumnsOf(roles).length > 0) return { roles };
  const guess = told === 'first' ? undefined : findKey(rows, roles, told, header);
  if (guess) return guess;
  const isSettled = hasKey || roles.includes('choice-list') || hasChoicesInQuestions(rows, roles);
  return isSettled ? { roles } : withUnkeyedChoices(rows, roles, header);
}
