// Gives roles to the columns that no heading explains, by looking at what their cells hold. A sheet may have no header,
// or a header in a language that we have no words for.
//
// The clearest signs are used first, because each column that gets a role leaves fewer ways to read the others:
//
// 1. Columns that are empty, or hold only difficulties or the names of pictures.
// 2. Choices that carry their own labels, such as `a) Robin`.
// 3. The question.
// 4. Choices among which one in each row is marked as right.
// 5. The key, together with the choices that it names. This is the hard part, and key-search.ts does it.
// 6. If there is no key, the choices are neighbouring columns that look alike.

import { withoutMarks } from '../marks';
import type { KeyKind } from '../reading';
import {
  labelledColumnsAmong,
  obviousRoleOf,
  questionColumnAmong,
  similarColumnsAmong,
} from './column-shapes';
import { choiceColumnsOf, columnsWith, filledCellsIn, hasChoicesInQuestions, type Roles } from './columns';
import type { Header } from './header';
import { searchForKey, type RoleGuess } from './key-search';
import { cellAt, shareOf, type Row } from './sheet';
import { possibleChoiceRunsOf, unknownColumns, withRole } from './unknown-columns';

const USUAL_CHOICE_COUNT = 4;

const hasChoiceColumns = (roles: Roles): boolean => choiceColumnsOf(roles).length > 0;

function withLabelledChoices(rows: Row[], roles: Roles): Roles {
  return hasChoiceColumns(roles)
    ? roles
    : withRole(roles, labelledColumnsAmong(rows, unknownColumns(roles)), 'choice');
}

function withQuestion(rows: Row[], roles: Roles): Roles {
  if (roles.includes('question')) return roles;
  const width = columnsWith(roles, undefined, 'choice').length;
  const question = questionColumnAmong(rows, unknownColumns(roles), width);
  return question === undefined ? roles : roles.with(question, 'question');
}

/**
 * If at least half of the rows have exactly one cell with a tick or a star, the columns of those cells are choices. So are
 * the columns that look like them, since a choice column may never hold the right answer.
 */
function withMarkedChoices(rows: Row[], roles: Roles): Roles {
  if (hasChoiceColumns(roles)) return roles;
  const [run = []] = possibleChoiceRunsOf(roles);
  const markedInRows = rows.map((row) =>
    run.filter((column) => withoutMarks(cellAt(row, column)) !== cellAt(row, column)),
  );
  if (shareOf(markedInRows, ({ length }) => length === 1) < 0.5) return roles;
  const similar = similarColumnsAmong(rows, run, [...new Set(markedInRows.flat())]);
  // A question needs more than one choice. If no column looks like the marked one, the whole run is taken.
  const choices = similar.length === 1 ? run : similar;
  return choices.length > 1 ? withRole(roles, choices, 'choice') : roles;
}

/**
 * In a sheet with no key, the choices are the columns of the longest run that look alike.
 *
 * Some choices may be known already, from a series of headings such as "Väärä 1" to "Väärä 3". If the series is short and
 * in a language that we do not know, it may cover only the wrong answers. Similar columns beside it are then added.
 */
function guessChoicesWithoutKey(rows: Row[], roles: Roles, header: Header | undefined): RoleGuess {
  const known = columnsWith(roles, 'choice');
  const areAllKnown =
    known.length > 0 &&
    (labelledColumnsAmong(rows, known).length > 0 ||
      known.length >= USUAL_CHOICE_COUNT ||
      header?.meanings.includes('question'));
  if (areAllKnown) return { roles };
  const run =
    possibleChoiceRunsOf(roles).find((each) => known.length === 0 || each.includes(known[0] ?? -1)) ?? [];
  const choices = similarColumnsAmong(rows, run, known);
  const isOneOfSeveral = choices.length === 1 && run.length > 1;
  return { roles: withRole(roles, choices, 'choice'), unsure: isOneOfSeveral ? 'choices' : undefined };
}

/**
 * Adds to the roles that the header gave, which are `known`. A column that nothing explains is left without a role.
 * `statedKind` is the kind of key that the person has said the sheet has.
 */
export function completeRoles(
  rows: Row[],
  known: Roles,
  statedKind: KeyKind | undefined,
  header?: Header,
): RoleGuess {
  const obvious = known.map((role, column) => role ?? obviousRoleOf(filledCellsIn(rows, column)));
  const roles = withMarkedChoices(rows, withQuestion(rows, withLabelledChoices(rows, obvious)));

  const hasKey = columnsWith(roles, 'key', 'right').length > 0;
  if (hasKey && hasChoiceColumns(roles)) return { roles };
  // If the person says that the right answer comes first, there is no key column to search for.
  const guess = statedKind === 'first' ? undefined : searchForKey(rows, roles, statedKind, header);
  if (guess) return guess;
  const needsNoMoreChoices = hasKey || roles.includes('choice-list') || hasChoicesInQuestions(rows, roles);
  return needsNoMoreChoices ? { roles } : guessChoicesWithoutKey(rows, roles, header);
}
