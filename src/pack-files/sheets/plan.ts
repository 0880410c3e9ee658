// Decides what each column of a table holds and how the right answers are given. If that cannot be decided, the plan
// says what to ask the person.

import { present } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { ColumnRole, Guidance, KeyKind } from '../reading';
import {
  hasKeyAndChoices,
  choiceColumnsOf,
  columnsWith,
  filledCellsIn,
  hasChoicesInQuestions,
  isYesOrNo,
  parseRows,
  type ParsedRow,
  type Roles,
} from './columns';
import { areMarked, type RowPlan } from './drafts-of-rows';
import { parseHeading } from './headings';
import type { RoleGuess } from './key-search';
import { judgeKeys } from './keys';
import { completeRoles } from './roles-from-content';
import { rolesFromHeader } from './roles-from-header';
import { isOrder } from './row-extras';
import { cellAt } from './sheet';
import type { QuestionTable } from './table';

/** What to ask the person about the key: the reason, the kinds of key to offer, and a row that shows the difference. */
export interface KeyDoubt {
  reason: Message;
  kinds: KeyKind[];
  example?: ParsedRow;
}

/** How the right answers are given. If there is a `keyDoubt` there is no `key`, and only marks on the choices count. */
interface KeyPlan extends Pick<RowPlan, 'roles' | 'key'> {
  keyDoubt?: KeyDoubt;
}

export interface SheetPlan extends RowPlan, KeyPlan {
  /** The columns to which neither a heading nor their content gave a role. */
  unexplained: number[];
}

/** About this many rows are enough to tell what each column holds. The kind of key is then judged on every row. */
const ROWS_SAMPLED = 200;
const ROWS_PER_BLOCK = 10;

function guessRoles({ header, rows, width }: QuestionTable, { columns, key }: Guidance): RoleGuess {
  if (columns) return { roles: columns };
  const stride = Math.ceil(rows.length / ROWS_SAMPLED);
  // The sample includes the first filled row of each column, so that a column that is rarely filled does not look
  // empty.
  const firstFilledRows = Array.from({ length: width }, (_, column) =>
    rows.findIndex((row) => cellAt(row, column)),
  );
  // Rows are sampled in blocks. If keys repeat in a cycle, every nth row could have the same key.
  const sample = rows.filter(
    (_, index) => Math.floor(index / ROWS_PER_BLOCK) % stride === 0 || firstFilledRows.includes(index),
  );
  const known: Roles = header
    ? rolesFromHeader(header, sample, width)
    : Array<undefined>(width).fill(undefined);
  return completeRoles(sample, known, key, header);
}

const withRoleReplaced = (roles: ColumnRole[], from: ColumnRole, to: ColumnRole): ColumnRole[] =>
  roles.map((role) => (role === from ? to : role));

function planWithKeyColumn(
  table: QuestionTable,
  roles: ColumnRole[],
  parsedRows: ParsedRow[],
  { unsure }: RoleGuess,
  statedKind?: KeyKind,
): KeyPlan {
  const headingAt = (column: number | undefined): string => table.header?.row.cells[column ?? -1] ?? '';
  const headings = {
    key: headingAt(roles.indexOf('key')),
    firstLabel: parseHeading(headingAt(choiceColumnsOf(roles)[0])).label,
  };
  const verdict = judgeKeys(parsedRows.filter(hasKeyAndChoices), headings, statedKind);
  if (unsure === 'which key')
    return { roles, keyDoubt: { reason: message('packDoubt.whichKey'), kinds: [] } };
  if (unsure === 'key' && !statedKind) {
    const kinds = 'kinds' in verdict ? verdict.kinds : verdict.kind === 'own-answer' ? [] : [verdict.kind];
    const reason = message('packDoubt.keyOrPoints', { column: roles.indexOf('key') + 1 });
    return { roles, keyDoubt: { reason, kinds: [...new Set([...kinds, 'first' as const])] } };
  }
  if ('reason' in verdict) return { roles, keyDoubt: verdict };
  if (verdict.kind === 'own-answer') return { roles: withRoleReplaced(roles, 'key', 'right'), key: 'first' };
  return statedKind || !unsure
    ? { roles, key: verdict.kind }
    : { roles, keyDoubt: { reason: message('packDoubt.whichChoices'), kinds: [verdict.kind] } };
}

function keyPlanOf(
  table: QuestionTable,
  guess: RoleGuess,
  parsedRows: ParsedRow[],
  statedKind: KeyKind | undefined,
): KeyPlan {
  const { rows } = table;
  const roles = guess.roles.map((role) => role ?? 'unused');
  const choiceColumns = choiceColumnsOf(roles);
  if (roles.includes('right')) return { roles, key: 'first' };
  const hasChoices = choiceColumns.length > 0 || hasChoicesInQuestions(rows, roles);
  if (!hasChoices) return { roles: withRoleReplaced(roles, 'key', 'right'), key: 'first' };
  const isKeyUnsure = !roles.includes('key') || guess.unsure === 'key' || guess.unsure === 'which key';
  if (isKeyUnsure && !statedKind && areMarked(parsedRows))
    return { roles: withRoleReplaced(roles, 'key', 'unused') };
  if (roles.includes('key')) return planWithKeyColumn(table, roles, parsedRows, guess, statedKind);

  const isPairs = choiceColumns.length === 1 && roles.includes('choice');
  if (isPairs && (statedKind === 'first' || (!statedKind && !guess.unsure)))
    return { roles: withRoleReplaced(roles, 'choice', 'right'), key: 'first' };
  if (statedKind === 'first' || rows.length === 0) return { roles, key: 'first' };
  return { roles, keyDoubt: { reason: message('packDoubt.noKey'), kinds: ['first'] } };
}

/** Further columns whose headings say that they give the right answer. */
const otherKeysIn = ({ header, rows }: QuestionTable, roles: ColumnRole[]): number[] =>
  columnsWith(header?.meanings ?? [], 'right').filter(
    (column) => roles[column] === 'unused' && !filledCellsIn(rows, column).every(isYesOrNo),
  );

export function planFor(table: QuestionTable, guidance: Guidance): SheetPlan {
  const { rows, header } = table;
  const guess = guessRoles(table, guidance);
  const parsedRows = parseRows(rows, guess.roles, header);
  // An order's key names all of its choices, so it says nothing about the kind of the other keys.
  const others = parsedRows.filter((own, index) => !isOrder(present(rows[index]), own, guess.roles));
  const keyPlan: KeyPlan =
    others.length === 0 && rows.length > 0
      ? { roles: guess.roles.map((role) => role ?? 'unused') }
      : keyPlanOf(table, guess, others, guidance.key);
  const hasSameChoices = choiceColumnsOf(keyPlan.roles).length === choiceColumnsOf(guess.roles).length;
  return {
    ...keyPlan,
    parsedRows: hasSameChoices ? parsedRows : parseRows(rows, keyPlan.roles, header),
    otherKeys: guidance.columns ? [] : otherKeysIn(table, keyPlan.roles),
    width: table.widthAllowed,
    unexplained: columnsWith(guess.roles, undefined),
  };
}
