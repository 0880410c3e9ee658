// Decides what each column of a table is and how its right answers are marked, or what to ask the person.

import { message, type Message } from '../../messages/message';
import type { ColumnRole, Guidance, KeyKind } from '../reading';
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
import { areMarked, type RowPlan } from './drafts-of-rows';
import { headingOf } from './headings';
import { judgeKeys } from './keys';
import { completeRoles, type Guess } from './roles-from-content';
import { rolesFromHeader } from './roles-from-header';
import { cellAt } from './sheet';
import type { Table } from './table';

/** A question for the person: why, which ways of reading the key to offer, and a row that shows the difference. */
export interface Ask {
  reason: Message;
  kinds: KeyKind[];
  example?: Keyed;
}

/** How the right answers are marked. With something to ask there is no `key`, and only ticks count. */
interface Marking extends Pick<RowPlan, 'roles' | 'key'> {
  ask?: Ask;
}

export interface Plan extends RowPlan, Marking {
  /** The columns that nothing explained. */
  unexplained: number[];
}

/** Enough to tell what each column holds. The key is then judged on every row. */
const ROWS_SAMPLED = 200;
const STRETCH = 10;

function guessRoles({ header, rows, width }: Table, { columns, key }: Guidance): Guess {
  if (columns) return { roles: columns };
  const step = Math.ceil(rows.length / ROWS_SAMPLED);
  // A column that is seldom filled must still be seen.
  const firstsFilled = Array.from({ length: width }, (_, column) =>
    rows.findIndex((row) => cellAt(row, column)),
  );
  // In stretches, since every nth row might always have the same key.
  const sample = rows.filter(
    (_, index) => Math.floor(index / STRETCH) % step === 0 || firstsFilled.includes(index),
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

/** Further columns whose headings say that they give the right answer. */
const otherKeysIn = ({ header, rows }: Table, roles: ColumnRole[]): number[] =>
  columnsWith(header?.meanings ?? [], 'right').filter(
    (column) => roles[column] === 'unused' && !filledCellsIn(rows, column).every(isYesOrNo),
  );

export function planFor(table: Table, guidance: Guidance): Plan {
  const { rows, header } = table;
  const guess = guessRoles(table, guidance);
  const keyed = keyedRows(rows, guess.roles, header);
  const marking = markingOf(table, guess, keyed, guidance.key);
  const hasSameChoices = choiceColumnsOf(marking.roles).length === choiceColumnsOf(guess.roles).length;
  return {
    ...marking,
    keyed: hasSameChoices ? keyed : keyedRows(rows, marking.roles, header),
    otherKeys: guidance.columns ? [] : otherKeysIn(table, marking.roles),
    width: table.widthAllowed,
    unexplained: columnsWith(guess.roles, undefined),
  };
}
