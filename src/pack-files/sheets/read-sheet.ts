// Reads one sheet of questions, in four steps: find the table under any titles, give each column a role, decide how the
// right answers are marked, and make a draft of each row. What a step cannot be sure of becomes a doubt for the person.
// While the key is in doubt, the questions come with no tick.

import { listOf, message, type Message } from '../../messages/message';
import type { Found } from '../draft';
import { lettersIn } from '../letters';
import type { ColumnRole, Doubt, Guidance, KeyKind, Layout } from '../reading';
import {
  canBeJudged,
  choiceColumnsOf,
  columnsWith,
  filledCellsIn,
  hasChoicesInQuestions,
  isYesOrNo,
  keyedRows,
  type Keyed,
  type Roles,
} from './columns';
import { areMarked, draftsOfRows } from './drafts-of-rows';
import { headingOf } from './headings';
import { judgeKeys, placesOf } from './keys';
import { completeRoles, type Guess } from './roles-from-content';
import { rolesFromHeader } from './roles-from-header';
import { withRowPerQuestion } from './row-per-choice';
import { cellAt, isNumber, placeOfRow, shareOf, type Sheet } from './sheet';
import { tableOf, type Table } from './table';

export interface SheetReading {
  found: Found[];
  doubts: Doubt[];
  layout: Pick<Layout, 'headerRow' | 'columns' | 'key'>;
}

/** How the right answers are marked. With a question for the person there is no `key`, and only ticks count. */
interface Marking {
  roles: ColumnRole[];
  key?: KeyKind;
  ask?: { reason: Message; kinds: KeyKind[]; example?: Keyed };
}

/** Enough to tell what each column holds. The key is then judged on every row. */
const ROWS_SAMPLED = 200;

function guessRoles({ header, rows, width }: Table, { columns, key }: Guidance): Guess {
  if (columns) return { roles: columns };
  const step = Math.ceil(rows.length / ROWS_SAMPLED);
  // A column that is seldom filled must still be seen.
  const firstsFilled = Array.from({ length: width }, (_, column) =>
    rows.findIndex((row) => cellAt(row, column)),
  );
  // In stretches, since every nth row might always have the same key.
  const sample = rows.filter(
    (_, index) => Math.floor(index / 10) % step === 0 || firstsFilled.includes(index),
  );
  const known: Roles = header
    ? rolesFromHeader(header, sample, width)
    : Array<undefined>(width).fill(undefined);
  return completeRoles(sample, known, key, header);
}

const swapped = (roles: ColumnRole[], from: ColumnRole, to: ColumnRole): ColumnRole[] =>
  roles.map((role) => (role === from ? to : role));

function markingWithKey(
  table: Table,
  roles: ColumnRole[],
  keyed: Keyed[],
  { unsure }: Guess,
  told?: KeyKind,
): Marking {
  const headingAt = (column: number | undefined): string => table.header?.row.cells[column ?? -1] ?? '';
  const headings = {
    key: headingAt(roles.indexOf('key')),
    firstLabel: headingOf(headingAt(choiceColumnsOf(roles)[0])).label,
  };
  const verdict = judgeKeys(keyed.filter(canBeJudged), headings, told);
  if (unsure === 'which key') return { roles, ask: { reason: message('packDoubt.whichKey'), kinds: [] } };
  if (unsure === 'key' && !told) {
    const kinds = 'kinds' in verdict ? verdict.kinds : verdict.kind === 'own-answer' ? [] : [verdict.kind];
    const reason = message('packDoubt.keyOrPoints', { column: roles.indexOf('key') + 1 });
    return { roles, ask: { reason, kinds: [...new Set([...kinds, 'first' as const])] } };
  }
  if ('reason' in verdict) return { roles, ask: verdict };
  if (verdict.kind === 'own-answer') return { roles: swapped(roles, 'key', 'right'), key: 'first' };
  return told || !unsure
    ? { roles, key: verdict.kind }
    : { roles, ask: { reason: message('packDoubt.whichChoices'), kinds: [verdict.kind] } };
}

function markingOf(table: Table, guess: Guess, keyed: Keyed[], told: KeyKind | undefined): Marking {
  const { rows } = table;
  const roles = guess.roles.map((role) => role ?? 'unused');
  const choiceColumns = choiceColumnsOf(roles);
  if (roles.includes('right')) return { roles, key: 'first' };
  const hasChoices = choiceColumns.length > 0 || hasChoicesInQuestions(rows, roles);
  if (!hasChoices) return { roles: swapped(roles, 'key', 'right'), key: 'first' };
  const isKeyUnsure = !roles.includes('key') || guess.unsure === 'key' || guess.unsure === 'which key';
  if (isKeyUnsure && !told && areMarked(keyed)) return { roles: swapped(roles, 'key', 'unused') };
  if (roles.includes('key')) return markingWithKey(table, roles, keyed, guess, told);

  const isPairs = choiceColumns.length === 1 && roles.includes('choice');
  if (isPairs && (told === 'first' || (!told && !guess.unsure)))
    return { roles: swapped(roles, 'choice', 'right'), key: 'first' };
  if (told === 'first' || rows.length === 0) return { roles, key: 'first' };
  return { roles, ask: { reason: message('packDoubt.noKey'), kinds: ['first'] } };
}

/** Each offer comes with the answer that it would give, so that the person says yes to something they can check. */
function doubtOf(
  ask: NonNullable<Marking['ask']>,
  keyed: Keyed[],
  tryKind: (kind: KeyKind, row: number) => string,
): Doubt {
  const kinds = ask.kinds.filter((kind) => kind !== 'first');
  const isTelling = (row: Keyed): boolean =>
    row.text !== '' && kinds.every((kind) => placesOf(row, kind).length === 1);
  const index = Math.max(0, ask.example ? keyed.indexOf(ask.example) : keyed.findIndex(isTelling));
  const offers = ask.kinds
    .map((key) => ({ key, answer: tryKind(key, index) }))
    .filter(({ answer }) => answer !== '');
  return { about: 'key', reason: ask.reason, example: keyed[index]?.text ?? '', offers };
}

/** Almost anything can be read as bare questions and answers, so look for signs that it was meant otherwise. */
function doubtOnPairs({ rows, header }: Table, guess: Guess, roles: ColumnRole[]): Doubt | undefined {
  const answers = filledCellsIn(rows, roles.indexOf('right'));
  const questions = filledCellsIn(rows, roles.indexOf('question'));
  const asking = (reason: Message): Doubt => ({
    about: 'key',
    reason,
    example: questions[0] ?? '',
    offers: [{ key: 'first', answer: answers[0] ?? '' }],
  });
  const areLetters = shareOf(answers, (answer) => (lettersIn(answer)[0]?.index ?? Infinity) < 5) > 0.5;
  if (areLetters) return asking(message('packDoubt.onlyLetters'));
  if (new Set(questions).size < new Set(answers).size / 2) return asking(message('packDoubt.rowPerChoice'));
  // Questions that hold a comma part there, with the question mark on the right.
  if (!header && roles.indexOf('right') < roles.indexOf('question'))
    return asking(message('packFile.notUnderstood'));

  const unread = columnsWith(guess.roles, undefined).filter(
    (column) => !filledCellsIn(rows, column).every(isNumber),
  );
  if (unread.length === 0) return undefined;
  const columns = listOf(
    unread.map((column) => column + 1),
    'conjunction',
  );
  const reason = message('packDoubt.unreadColumns', { count: unread.length, columns });
  const isNamed = ['answer', 'right'].includes(header?.meanings[roles.indexOf('right')] ?? '');
  const mayBePositions = unread.length > 1 && shareOf(answers, (answer) => /^\d$/.test(answer)) > 0.5;
  return isNamed && !mayBePositions ? { about: 'columns', reason } : asking(reason);
}

/** The roles, each row's choices, and the marking, as they would be read with this guidance. */
function planFor(table: Table, guidance: Guidance): Marking & { guess: Guess; keyed: Keyed[] } {
  const guess = guessRoles(table, guidance);
  const keyed = keyedRows(table.rows, guess.roles, table.header);
  const marking = markingOf(table, guess, keyed, guidance.key);
  const hasSameChoices = choiceColumnsOf(marking.roles).length === choiceColumnsOf(guess.roles).length;
  return {
    ...marking,
    guess,
    keyed: hasSameChoices ? keyed : keyedRows(table.rows, marking.roles, table.header),
  };
}

export function readSheet(sheet: Sheet, guidance: Guidance): SheetReading {
  const table = withRowPerQuestion(tableOf(sheet, guidance));
  const { header, rows } = table;
  const { guess, keyed, roles, key, ask } = planFor(table, guidance);
  const layout = {
    headerRow: sheet.isOfRecords ? undefined : (header?.row.number ?? 0),
    columns: Array.from({ length: table.width }, (_, column) => ({
      heading: header ? cellAt(header.row, column) : '',
      example: filledCellsIn(rows.slice(0, ROWS_SAMPLED), column)[0] ?? '',
      role: roles[column] ?? 'unused',
    })),
    key,
  };
  const isPairs = roles.includes('right') && choiceColumnsOf(roles).length === 0;
  const onPairs =
    isPairs && !guidance.columns && !guidance.key ? doubtOnPairs(table, guess, roles) : undefined;
  if (onPairs?.about === 'key') return { found: [], doubts: [onPairs], layout };

  function answerIfTold(kind: KeyKind, index: number): string {
    const plan = planFor(table, { ...guidance, key: kind });
    const [draft] = draftsOfRows(rows.slice(index, index + 1), plan.keyed.slice(index), {
      ...plan,
      otherKeys: [],
      width: Infinity,
    });
    return draft && 'choices' in draft ? draft.right.map((place) => draft.choices[place]).join(', ') : '';
  }
  const doubts: Doubt[] = onPairs ? [onPairs] : [];
  if (ask) {
    // People put the right answer first in a sheet. A program that wrote JSON would have named it.
    const kinds = ask.kinds.filter((kind) => kind !== 'first' || !sheet.isOfRecords || ask.example);
    doubts.push(doubtOf({ ...ask, kinds }, keyed, answerIfTold));
  }
  if (table.wasRejoined && guidance.separator === undefined) {
    doubts.push({ about: 'separator', reason: message('packDoubt.separatorRepeats') });
  }
  const otherKeys = guidance.columns
    ? []
    : columnsWith(header?.meanings ?? [], 'right').filter(
        (column) => roles[column] === 'unused' && !filledCellsIn(rows, column).every(isYesOrNo),
      );
  const above = table.passedOver.map((row) => ({
    where: placeOfRow(row),
    text: cellAt(row, roles.indexOf('question')),
    reason: message('packSkip.aboveHeader'),
  }));
  return {
    found: [...above, ...draftsOfRows(rows, keyed, { roles, key, otherKeys, width: table.widthAllowed })],
    doubts,
    layout,
  };
}
