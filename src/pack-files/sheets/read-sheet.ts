// Reads one sheet of questions, in three parts:
//
// 1. table.ts finds the header and the rows of questions, under any titles.
// 2. plan.ts decides what each column holds, and how the right answers are given.
// 3. drafts-of-rows.ts makes a draft of each row.
//
// Whatever is uncertain becomes a doubt for the person to settle. While the key is in doubt, it ticks no answer.

import { listOf, message, type Message } from '../../messages/message';
import type { DraftOrNote } from '../draft';
import { lettersOfKey } from '../letters';
import type { Doubt, Guidance, Layout, KeyOffer } from '../reading';
import { choiceColumnsOf, filledCellsIn, type ParsedRow } from './columns';
import { draftsOfRows } from './drafts-of-rows';
import { placesNamedByKey } from './keys';
import { planFor, type KeyDoubt, type SheetPlan } from './plan';
import { withRowPerQuestion } from './row-per-choice';
import { cellAt, isNumber, loosePictureNotes, placeOfRow, shareOf, type Sheet } from './sheet';
import { findTable, type QuestionTable } from './table';

export interface SheetReading {
  found: DraftOrNote[];
  doubts: Doubt[];
  layout: Pick<Layout, 'headerRow' | 'columns' | 'key'>;
}

/**
 * Builds the doubt that the person sees. Each offer shows the answer that it would give to one example question, so
 * that the person can check it.
 */
function doubtOf(
  { reason, kinds, example }: KeyDoubt,
  parsedRows: ParsedRow[],
  table: QuestionTable,
  guidance: Guidance,
): Doubt {
  const isGoodExample = (row: ParsedRow): boolean =>
    row.text !== '' && kinds.every((kind) => placesNamedByKey(row, kind).length === 1);
  const index = Math.max(0, example ? parsedRows.indexOf(example) : parsedRows.findIndex(isGoodExample));
  const offers = kinds.flatMap((key): KeyOffer[] => {
    const plan = planFor(table, { ...guidance, key });
    const [draft] = draftsOfRows(table.rows.slice(index, index + 1), {
      ...plan,
      parsedRows: plan.parsedRows.slice(index, index + 1),
    });
    if (!draft || !('choices' in draft)) return [];
    const { choices, right } = draft;
    const answer = right.map((place) => choices[place]).join(', ');
    return answer
      ? [{ key, answer, choices, right, ...(plan.roles.includes('right') && { isOwnColumn: true }) }]
      : [];
  });
  return { about: 'key', reason, example: parsedRows[index]?.text ?? '', offers };
}

/**
 * Almost any sheet can be read as pairs of a question and its answer. This looks for signs that it was meant
 * differently.
 */
function doubtOnPairs({ rows, header }: QuestionTable, { roles, unexplained }: SheetPlan): Doubt | undefined {
  const answers = filledCellsIn(rows, roles.indexOf('right'));
  const questions = filledCellsIn(rows, roles.indexOf('question'));
  const keyDoubtWith = (reason: Message): Doubt => ({
    about: 'key',
    reason,
    example: questions[0] ?? '',
    offers: [
      { key: 'first', answer: answers[0] ?? '', choices: answers.slice(0, 1), right: [0], isOwnColumn: true },
    ],
  });
  const areLetters = shareOf(answers, (answer) => (lettersOfKey(answer)[0]?.index ?? Infinity) < 5) > 0.5;
  if (areLetters) return keyDoubtWith(message('packDoubt.onlyLetters'));
  if (new Set(questions).size < new Set(answers).size / 2)
    return keyDoubtWith(message('packDoubt.rowPerChoice'));
  // If the question seems to come after its answer, the lines are probably single questions that were split at a comma.
  if (!header && roles.indexOf('right') < roles.indexOf('question'))
    return keyDoubtWith(message('packFile.notUnderstood'));

  const unread = unexplained.filter((column) => !filledCellsIn(rows, column).every(isNumber));
  if (unread.length === 0) return undefined;
  const columns = listOf(
    unread.map((column) => column + 1),
    'conjunction',
  );
  const reason = message('packDoubt.unreadColumns', { count: unread.length, columns });
  const isNamed = ['answer', 'right'].includes(header?.meanings[roles.indexOf('right')] ?? '');
  const mayBePositions = unread.length > 1 && shareOf(answers, (answer) => /^\d$/.test(answer)) > 0.5;
  return isNamed && !mayBePositions ? { about: 'columns', reason } : keyDoubtWith(reason);
}

function layoutOf(
  { header, rows, width }: QuestionTable,
  { roles, key }: SheetPlan,
  sheet: Sheet,
): SheetReading['layout'] {
  const columns = Array.from({ length: width }, (_, column) => {
    const firstFilled = rows.find((row) => cellAt(row, column));
    return {
      heading: header ? cellAt(header.row, column) : '',
      example: firstFilled ? cellAt(firstFilled, column) : '',
      role: roles[column] ?? 'unused',
    };
  });
  return { headerRow: sheet.isOfRecords ? undefined : (header?.row.number ?? 0), columns, key };
}

export function readSheet(sheet: Sheet, guidance: Guidance): SheetReading {
  const table = withRowPerQuestion(findTable(sheet, guidance));
  const plan = planFor(table, guidance);
  const { roles, keyDoubt } = plan;
  const layout = layoutOf(table, plan, sheet);
  const isPairs = roles.includes('right') && choiceColumnsOf(roles).length === 0;
  const onPairs = isPairs && !guidance.columns && !guidance.key ? doubtOnPairs(table, plan) : undefined;
  if (onPairs?.about === 'key') return { found: [], doubts: [onPairs], layout };

  const doubts: Doubt[] = onPairs ? [onPairs] : [];
  if (keyDoubt) {
    // `first` is not offered for JSON that has no key. People put the right answer first in a sheet, but a program
    // would have named it.
    const kinds = keyDoubt.kinds.filter((kind) => kind !== 'first' || !sheet.isOfRecords || keyDoubt.example);
    doubts.push(doubtOf({ ...keyDoubt, kinds }, plan.parsedRows, table, guidance));
  }
  if (table.wasRejoined && guidance.separator === undefined) {
    doubts.push({ about: 'separator', reason: message('packDoubt.separatorRepeats') });
  }
  const above = table.skippedRows.map((row) => ({
    where: placeOfRow(row),
    text: cellAt(row, roles.indexOf('question')),
    reason: message('packSkip.aboveHeader'),
  }));
  const loose = loosePictureNotes(sheet, table.header?.row.number ?? (table.rows[0]?.number ?? 1) - 1);
  return { found: [...above, ...draftsOfRows(table.rows, plan), ...loose], doubts, layout };
}
