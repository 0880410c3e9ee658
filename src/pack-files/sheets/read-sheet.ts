// Reads one sheet of questions: finds the table under any titles (table.ts), decides what its columns are and how its
// answers are marked (plan.ts), and makes a draft of each row. What is not sure becomes a doubt for the person, and
// while the key is in doubt the questions come with no tick.

import { listOf, message, type Message } from '../../messages/message';
import type { Found } from '../draft';
import { lettersIn } from '../letters';
import type { Doubt, Guidance, Layout, Offer } from '../reading';
import { choiceColumnsOf, filledCellsIn, type Keyed } from './columns';
import { draftsOfRows } from './drafts-of-rows';
import { placesOf } from './keys';
import { planFor, type Ask, type Plan } from './plan';
import { withRowPerQuestion } from './row-per-choice';
import { cellAt, isNumber, placeOfRow, shareOf, type Sheet } from './sheet';
import { tableOf, type Table } from './table';

export interface SheetReading {
  found: Found[];
  doubts: Doubt[];
  layout: Pick<Layout, 'headerRow' | 'columns' | 'key'>;
}

/** Each offer comes with the answer that it would give, so that the person says yes to something they can check. */
function doubtOf({ reason, kinds, example }: Ask, keyed: Keyed[], table: Table, guidance: Guidance): Doubt {
  const isTelling = (row: Keyed): boolean =>
    row.text !== '' && kinds.every((kind) => placesOf(row, kind).length === 1);
  const index = Math.max(0, example ? keyed.indexOf(example) : keyed.findIndex(isTelling));
  const offers = kinds.flatMap((key): Offer[] => {
    const plan = planFor(table, { ...guidance, key });
    const [draft] = draftsOfRows(table.rows.slice(index, index + 1), {
      ...plan,
      keyed: plan.keyed.slice(index, index + 1),
    });
    const answer =
      draft && 'choices' in draft ? draft.right.map((place) => draft.choices[place]).join(', ') : '';
    return answer ? [{ key, answer, ...(plan.roles.includes('right') && { isOwnColumn: true }) }] : [];
  });
  return { about: 'key', reason, example: keyed[index]?.text ?? '', offers };
}

/** Almost anything can be read as bare questions and answers, so look for signs that it was meant otherwise. */
function doubtOnPairs({ rows, header }: Table, { roles, unexplained }: Plan): Doubt | undefined {
  const answers = filledCellsIn(rows, roles.indexOf('right'));
  const questions = filledCellsIn(rows, roles.indexOf('question'));
  const asking = (reason: Message): Doubt => ({
    about: 'key',
    reason,
    example: questions[0] ?? '',
    offers: [{ key: 'first', answer: answers[0] ?? '', isOwnColumn: true }],
  });
  const areLetters = shareOf(answers, (answer) => (lettersIn(answer)[0]?.index ?? Infinity) < 5) > 0.5;
  if (areLetters) return asking(message('packDoubt.onlyLetters'));
  if (new Set(questions).size < new Set(answers).size / 2) return asking(message('packDoubt.rowPerChoice'));
  // Questions that hold a comma part there, with the question mark on the right.
  if (!header && roles.indexOf('right') < roles.indexOf('question'))
    return asking(message('packFile.notUnderstood'));

  const unread = unexplained.filter((column) => !filledCellsIn(rows, column).every(isNumber));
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

function layoutOf(
  { header, rows, width }: Table,
  { roles, key }: Plan,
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
  const table = withRowPerQuestion(tableOf(sheet, guidance));
  const plan = planFor(table, guidance);
  const { roles, ask } = plan;
  const layout = layoutOf(table, plan, sheet);
  const isPairs = roles.includes('right') && choiceColumnsOf(roles).length === 0;
  const onPairs = isPairs && !guidance.columns && !guidance.key ? doubtOnPairs(table, plan) : undefined;
  if (onPairs?.about === 'key') return { found: [], doubts: [onPairs], layout };

  const doubts: Doubt[] = onPairs ? [onPairs] : [];
  if (ask) {
    // People put the right answer first in a sheet. A program that wrote JSON would have named it.
    const kinds = ask.kinds.filter((kind) => kind !== 'first' || !sheet.isOfRecords || ask.example);
    doubts.push(doubtOf({ ...ask, kinds }, plan.keyed, table, guidance));
  }
  if (table.wasRejoined && guidance.separator === undefined) {
    doubts.push({ about: 'separator', reason: message('packDoubt.separatorRepeats') });
  }
  const above = table.passedOver.map((row) => ({
    where: placeOfRow(row),
    text: cellAt(row, roles.indexOf('question')),
    reason: message('packSkip.aboveHeader'),
  }));
  return { found: [...above, ...draftsOfRows(table.rows, plan)], doubts, layout };
}
