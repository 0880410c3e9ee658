// Reads a pasted class list: names one to a line, or all on one line, or a spreadsheet's rows with a column of teams.
import Papa from 'papaparse';
import { LONGEST_TEAM_NAME, MOST_TEAMS } from '../hosting/limits';
import { andThen, ok, refuse, type Result } from '../result';
import { teamNumberIn } from './class-teams';
import { distinctName, foldedName, parseName, type NameRefusal } from '../records/player';
import { MOST_PUPILS } from './school-class';
import { verdictOn } from './team-column';

export interface ListedPupil {
  name: string;
  team: string | null;
}

type ListRefusal =
  | { id: 'classList.empty' }
  | { id: 'schoolClass.full' | 'classList.tooManyTeams'; values: { count: number; most: number } }
  | { id: 'classList.unclear'; values: { example: string } }
  | { id: 'classList.badName' | 'classList.badTeam'; values: { name: string; cause: NameRefusal } };

/** `NAME_HEADING` matches a heading above names. `OTHERS_HEADING` matches one above names that are not pupils'. */
const NAME_HEADING =
  /\bnames?\b|^(surname|forename|(first|last)_?name|pupils?|students?|nombres?( y apellidos| completo)?|apellidos?|alumn[oa]s?|[學学]生|名字?|姓氏?)\s*:?$|姓名/i;
const OTHERS_HEADING = /\b(class|school|teacher|parent|guardian|user)/i;
const TEAM_HEADING =
  /^(nombre del )?(teams?|groups?|tables?|equipos?|grupos?|mesas?|[小分]?[隊队組组][伍別别名]?)[\s_]*(name|no\.?|number|#)?\s*:?$/i;
/** Matches a title that has no heading below it, such as "Class 4B" or "Friday's teams". */
const TITLE =
  /\b(class|year|grade|list of|register|teams|groups|clase|curso|lista de|equipos)\b|.班$|名[單单]|[:：]$/i;
/** A heading is looked for only in this many lines at the top. */
const MOST_LINES_ABOVE = 5;
/** Matches a list marker before a name, such as "12.", "12)" or a bullet. */
const MARKER = /^(\d+\s*[.):、-]\s*|\d+\s+|[-*•]\s+)/;
/** Matches a cell that gives a pupil's class, such as "4B", or their sex. */
const DETAIL = /^([a-z]?\d+\s?[a-z]|[mf男女]|male|female|boy|girl)$/i;
/** Matches a line that is no pupil's: a comment, a code fence, Excel's `sep=` line, or a total. */
const NOISE = /^(# |```|sep=|"?(total|合[計计]|[總总][計计數数])"?\s*([\t,;:]|$))/i;
const SURNAME_HEADING = /surname|(last|family)[\s_]?name|^apellido/i;
const DELIMITERS = ['\t', ';', '；', ',', '，'];
const COMMAS = /[,;，、；]/;
const SHOWN_OF_A_BAD_NAME = 30;

const cellsOf = (line: string, delimiter: string): string[] =>
  (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((cell) => cell.trim());

/** Prefers a delimiter that most lines have, so that a stray one inside a name does not count. */
function delimiterIn(lines: readonly string[]): string {
  const linesWith = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  return DELIMITERS.find((each) => linesWith(each) >= lines.length / 2) ?? DELIMITERS.find(linesWith) ?? '\t';
}

const isNameHeading = (cell: string): boolean =>
  NAME_HEADING.test(cell) && !OTHERS_HEADING.test(cell) && !TEAM_HEADING.test(cell);
const mayBeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/^\S+@\S+$/.test(cell);

/** Takes each row's name from the columns that `holdsName` accepts. A row with no name is left out. */
const pupilsIn = (
  rows: readonly string[][],
  holdsName: (column: number) => boolean,
  teamColumn: number,
  joiner = ' ',
): ListedPupil[] =>
  rows
    .map((cells) => ({
      name: cells
        .filter((cell, column) => column !== teamColumn && holdsName(column) && mayBeName(cell))
        .join(joiner)
        .replace(MARKER, ''),
      team: cells[teamColumn] || null,
    }))
    .filter(({ name }) => name);

function pupilsUnder(heading: string, lines: readonly string[]): ListedPupil[] {
  const delimiter = delimiterIn([heading]);
  const typed = cellsOf(heading, delimiter);
  // A register often has the surname first, but a pupil is called by their first name.
  const isSurname = (column: number): number => Number(SURNAME_HEADING.test(typed[column] ?? ''));
  const order = [...typed.keys()].sort((a, b) => isSurname(a) - isSurname(b));
  const [headings = [], ...rows] = [typed, ...lines.map((line) => cellsOf(line, delimiter))].map((cells) =>
    order.map((column) => cells[column] ?? ''),
  );
  const teamColumn = headings.findIndex((cell) => TEAM_HEADING.test(cell));
  const isNamed = headings.some(isNameHeading);
  return pupilsIn(rows, (column) => !isNamed || isNameHeading(headings[column] ?? ''), teamColumn);
}

function pupilsWithNoHeading(
  lines: readonly string[],
  teamNames: readonly string[],
): Result<ListedPupil[], ListRefusal> {
  const delimiter = delimiterIn(lines);
  const rows = lines.map((line) => cellsOf(line, delimiter));
  const columns = Array.from({ length: Math.max(0, ...rows.map(({ length }) => length)) }, (_, column) =>
    rows.flatMap((cells) => cells[column] || []),
  );
  // One "M" or "F" may be the initial of a surname, so only a column of several is left out.
  const isDetail = columns.map((cells) => cells.length > 2 && cells.every((cell) => DETAIL.test(cell)));
  const holdsName = (column: number): boolean => !isDetail[column];
  const firstOfNames = columns.findIndex((cells, column) => holdsName(column) && cells.some(mayBeName));
  const verdicts = columns.map((cells, column) =>
    isDetail[column]
      ? 'other'
      : verdictOn(
          cells,
          pupilsIn(rows, holdsName, column).map(({ name }) => name),
          { followsNames: column > firstOfNames, teamNames },
        ),
  );
  const teamColumn = verdicts.indexOf('teams');
  const doubtful =
    teamColumn < 0 ? verdicts.lastIndexOf('unclear') : verdicts.indexOf('teams', teamColumn + 1);
  const example = columns[doubtful]?.[0];
  if (example) return refuse({ id: 'classList.unclear', values: { example } });
  // "Chan, Amy" is one name as a person writes it, while "Amy,Chan" is two cells of a CSV file.
  const isWritten = delimiter === ',' && lines.some((line) => /^[^"]*, /.test(line));
  return ok(pupilsIn(rows, holdsName, teamColumn, isWritten ? ', ' : ' '));
}

function isHeadingLine(line: string): boolean {
  const cells = cellsOf(line, delimiterIn([line]));
  return cells.some(isNameHeading) || (cells.length > 1 && cells.some((cell) => TEAM_HEADING.test(cell)));
}

/** Whether the first line is a title. Above rows of several cells, so is one cell that has a digit or a gap below it. */
function hasTitle([first = '', ...rest]: readonly string[], text: string): boolean {
  const filledIn = (line: string): string[] => cellsOf(line, delimiterIn(rest)).filter(Boolean);
  const [title = '', ...others] = filledIn(first);
  const standsAlone =
    others.length === 0 && rest.length > 0 && rest.every((line) => filledIn(line).length > 1);
  const hasGap = /^\r?\n[\t ,;]*\r?\n/.test(text.slice(text.indexOf(first) + first.length));
  return TITLE.test(title) || (standsAlone && (hasGap || /\d/.test(title.replace(MARKER, ''))));
}

const linesIn = (text: string): string[] =>
  text.split(/[\r\n\u2028]+/).filter((line) => /[^\s,;"]/.test(line));

function typedPupilsIn(text: string, teamNames: readonly string[]): Result<ListedPupil[], ListRefusal> {
  const typed = linesIn(text).filter((line) => !NOISE.test(line));
  const isOneLine = typed.length === 1 && !text.includes('\t') && !typed.some(isHeadingLine);
  const lines = isOneLine ? typed.flatMap((line) => line.split(COMMAS)) : typed;
  const headingAt = lines.slice(0, MOST_LINES_ABOVE).findLastIndex(isHeadingLine);
  const [heading = '', below] = [lines[headingAt], lines.slice(headingAt + 1)];
  const delimiter = delimiterIn([heading]);
  const hasColumns = cellsOf(heading, delimiter).filter(Boolean).length > 1;
  if (hasColumns && below.some((line) => line.includes(delimiter))) return ok(pupilsUnder(heading, below));
  return pupilsWithNoHeading(below.slice(headingAt < 0 && hasTitle(below, text) ? 1 : 0), teamNames);
}

/**
 * Reads a pasted class list. Two pupils with one name are told apart by a number, and each team gets the spelling that
 * it has first. `teamNames` are the names that the class's teams have or could have.
 */
export function parseClassList(
  text: string,
  teamNames: readonly string[],
): Result<ListedPupil[], ListRefusal> {
  return andThen(typedPupilsIn(text, teamNames), (typed): Result<ListedPupil[], ListRefusal> => {
    if (typed.length === 0) return refuse({ id: 'classList.empty' });
    if (typed.length > MOST_PUPILS)
      return refuse({ id: 'schoolClass.full', values: { count: typed.length, most: MOST_PUPILS } });
    const [pupils, teams] = [[] as ListedPupil[], new Map<string | number, string>()];
    const bad = (
      id: 'classList.badName' | 'classList.badTeam',
      name: string,
      cause: NameRefusal,
    ): ListRefusal => ({
      id,
      values: { name: name.slice(0, SHOWN_OF_A_BAD_NAME), cause },
    });
    for (const each of typed) {
      const name = parseName(each.name, []);
      if (!name.ok) return refuse(bad('classList.badName', each.name, name.reason));
      const team = parseName((each.team ?? '').normalize('NFKC').replace(/\.0*$/, ''), [], LONGEST_TEAM_NAME);
      if (!team.ok && team.reason.id === 'name.tooLong')
        return refuse(bad('classList.badTeam', each.team ?? '', team.reason));
      const key = team.ok ? (teamNumberIn(team.value) ?? foldedName(team.value)) : '';
      if (team.ok && !teams.has(key)) teams.set(key, team.value);
      pupils.push({ name: distinctName(name.value, pupils), team: teams.get(key) ?? null });
    }
    return teams.size > MOST_TEAMS
      ? refuse({ id: 'classList.tooManyTeams', values: { count: teams.size, most: MOST_TEAMS } })
      : ok(pupils);
  });
}

/** The lines that gave no pupil, such as a title or a heading. The preview lists them, so that none is dropped unseen. */
export function linesLeftOut(text: string, pupils: readonly ListedPupil[]): string[] {
  const wordsIn = (line: string): string[] => line.normalize().match(/\p{L}+/gu) ?? [];
  const names = pupils.map(({ name }) => wordsIn(name));
  return linesIn(text).filter((line) => {
    const words = wordsIn(line);
    return !names.some((name) => name.every((word) => words.includes(word)));
  });
}
