// The columns that have no role yet, and which of them could be a question's choices.

import { columnsWith, type Roles } from './columns';

/** Trying a role for a column means reading the rows again, so only the first columns of a very wide sheet are tried. */
const MOST_COLUMNS_TRIED = 24;

export const unknownColumns = (roles: Roles): number[] =>
  columnsWith(roles, undefined).slice(0, MOST_COLUMNS_TRIED);

export const withRole = (roles: Roles, columns: number[], role: Roles[number]): Roles =>
  roles.map((own, column) => (columns.includes(column) ? role : own));

/**
 * The runs of columns that could be the choices, longest first. People put the choices side by side, so the question
 * column and the key column each end a run. Any other known column, such as a difficulty, is skipped without ending it.
 */
export function possibleChoiceRunsOf(roles: Roles): number[][] {
  const runs: number[][] = [[]];
  const unknown = unknownColumns(roles);
  for (const [column, role] of roles.entries()) {
    if (role === 'question' || role === 'key') runs.push([]);
    else if (unknown.includes(column) || role === 'choice') runs.at(-1)?.push(column);
  }
  const question = roles.indexOf('question');
  // Of two runs with the same length, the one after the question is more likely to be the choices.
  const weightOf = (run: number[]): number => run.length + ((run[0] ?? 0) > question ? 0.5 : 0);
  return runs.filter((run) => run.length > 0).sort((a, b) => weightOf(b) - weightOf(a));
}
