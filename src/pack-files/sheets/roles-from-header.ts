// Gives each column a role from the meaning of its heading. If several headings could name the question or the key, the
// cells under them decide.

import { isUnit } from '../numbers/units';
import type { ColumnRole } from '../reading';
import { holdsLists } from './column-shapes';
import { hasKeyAndChoices, columnsWith, filledCellsIn, isYesOrNo, parseRows, type Roles } from './columns';
import type { Header } from './header';
import type { Meaning } from './headings';
import { bestFitOf, GOOD_FIT } from './keys';
import { cellAt, shareOf, type Row } from './sheet';

const ROLE_OF_MEANING: Partial<Record<Meaning, ColumnRole>> = {
  choice: 'choice',
  choices: 'choice',
  wrong: 'choice',
  explanation: 'explanation',
  difficulty: 'difficulty',
  unit: 'unit',
  tolerance: 'tolerance',
  type: 'type',
  picture: 'picture',
};

const highest = (columns: number[], scoreOf: (column: number) => number): number | undefined =>
  columns.map((column) => ({ column, score: scoreOf(column) })).sort((a, b) => b.score - a.score)[0]?.column;

/**
 * A heading such as "Choices" may be merged across several columns. This gives its meaning to the blank headings after
 * it.
 */
function withMergedHeadings({ row, meanings }: Header, width: number): Meaning[] {
  const merged: Meaning[] = [];
  for (let column = 0; column < width; column++) {
    const before = merged[column - 1];
    const isPlural =
      before === 'choices' || (before === 'wrong' && meanings.filter((each) => each === before).length === 1);
    merged.push(isPlural && cellAt(row, column) === '' ? before : (meanings[column] ?? 'unknown'));
  }
  return merged;
}

/** Corrects the meanings that depend on the other headings. For example, three columns headed "Answer" are choices. */
function inContext(meanings: Meaning[]): Meaning[] {
  const count = (...wanted: Meaning[]): number => columnsWith(meanings, ...wanted).length;
  const hasKey = count('right', 'answer') > 0;
  return meanings.map((meaning) => {
    if (meaning === 'answer' && count('answer') > 2) return 'choice';
    if (meaning === 'choices' && count('choices') === 1 && count('choice', 'wrong') > 0)
      return hasKey ? 'other' : 'answer';
    if (meaning === 'choice' && count('choice') === 1 && count('wrong') > 0 && !hasKey) return 'right';
    return meaning;
  });
}

export function rolesFromHeader(header: Header, rows: Row[], width: number): Roles {
  const meanings = inContext(withMergedHeadings(header, width));
  const roles: Roles = meanings.map((meaning) =>
    meaning === 'unknown' ? undefined : (ROLE_OF_MEANING[meaning] ?? 'unused'),
  );

  // A column headed "Unit" more often names a part of the course.
  for (const column of columnsWith(roles, 'unit')) {
    const holdsUnits = shareOf(filledCellsIn(rows, column), (cell) => isUnit(cell, '', '')) >= 0.5;
    if (!holdsUnits && !meanings.includes('tolerance')) roles[column] = 'unused';
  }

  // The question column is the one with the most text. "Question" may head only the numbers, with the words under
  // "Text".
  const wordsIn = (column: number): number =>
    filledCellsIn(rows, column)
      .filter((cell) => /[^\d\s]/.test(cell))
      .join('').length;
  const question = highest(columnsWith(meanings, 'question'), wordsIn);
  if (question !== undefined) roles[question] = 'question';

  const [onlyChoice, ...moreChoices] = columnsWith(roles, 'choice');
  if (onlyChoice !== undefined && moreChoices.length === 0) {
    const isPlural = meanings[onlyChoice] === 'choices' || /(s|en)$/i.test(cellAt(header.row, onlyChoice));
    if (isPlural && holdsLists(rows, onlyChoice)) roles[onlyChoice] = 'choice-list';
  }

  const keys = columnsWith(meanings, 'right', 'answer');
  // A sheet may have a yes-or-no column for each choice, under headings such as "Correct 1" or "A is correct".
  const isForOneChoice = (column: number): boolean =>
    /(?:\b|_)[a-l](?:\b|_)|\d/i.test(cellAt(header.row, column));
  const yesOrNo = keys.filter((column) => filledCellsIn(rows, column).every(isYesOrNo));
  const choiceCount = columnsWith(roles, 'choice').length;
  const yesNoColumns =
    yesOrNo.length === choiceCount ? yesOrNo : yesOrNo.filter(isForOneChoice).slice(0, choiceCount);
  if (yesNoColumns.length > 1 && yesNoColumns.length === choiceCount) {
    return roles.map((role, column) => (yesNoColumns.includes(column) ? 'key' : role));
  }
  const fitAsKey = (column: number): number => {
    const parsedRows = parseRows(rows, roles.with(column, 'key'), header).filter(hasKeyAndChoices);
    // If both columns fit, "Correct answer" is preferred as the key, because "Answer" may be what a pupil gave.
    return bestFitOf(parsedRows) * parsedRows.length * (meanings[column] === 'right' ? 1 / GOOD_FIT : 1);
  };
  const nearnessToWrong = (column: number): number => -Math.abs(column - meanings.indexOf('wrong'));
  const key = highest(keys, meanings.includes('wrong') ? nearnessToWrong : fitAsKey);
  if (key !== undefined) roles[key] = meanings.includes('wrong') ? 'right' : 'key';
  return roles;
}
