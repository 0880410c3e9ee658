import Papa from 'papaparse';
import { ok, refuse, type Result } from '../result';
import { distinctName, parseName, type NameRefusal } from './player';

const MOST_IN_CLASS_LIST = 300;

export interface ListedPupil {
  name: string;
  team: string | null;
}

export interface ClassList {
  added: string[];
  alreadyHere: string[];
}

type ListRefusal =
  | { id: 'classList.empty' }
  | { id: 'classList.tooMany'; values: { most: number } }
  | { id: 'classList.badName'; values: { name: string; cause: NameRefusal } };

/** `NAME_HEADING` matches a heading above names. `OTHERS_HEADING` matches one above names that are not pupils'. */
const NAME_HEADING = /\bnames?\b|^(surname|forename|pupils?|students?|nombres?|apellidos?)\s*:?$|姓名/i;
const OTHERS_HEADING = /\b(class|school|teacher|parent|guardian|user)/i;
/** A heading is looked for only in this many lines at the top. */
const MOST_LINES_ABOVE = 5;
/** Matches a list marker before a name, such as "12.", "12)" or a bullet. */
const MARKER = /^(\d+\s*[.):、-]\s*|\d+\s+|[-*•]\s+)/;
const COMMAS = /[,;，、；]/;
const SHOWN_OF_A_BAD_NAME = 30;

const rowsOf = (lines: readonly string[], delimiter: string): string[][] =>
  lines.map((line) => (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((cell) => cell.trim()));

const isHeading = (cell: string): boolean => NAME_HEADING.test(cell) && !OTHERS_HEADING.test(cell);
const mayBeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/^\S+@\S+$/.test(cell);

/**
 * The rows below a heading, with only the columns that hold names. Lines above the heading are taken to be a title.
 * Returns null if there is no heading.
 */
function rowsUnderHeading(lines: readonly string[]): string[][] | null {
  const at = lines
    .slice(0, MOST_LINES_ABOVE)
    .findLastIndex((line) => line.split(/[\t,;]/).some((cell) => isHeading(cell.trim())));
  const heading = lines[at];
  if (heading === undefined) return null;
  const delimiter = ['\t', ';', ','].find((each) => heading.includes(each));
  const [headings = [], ...rows] = rowsOf(lines.slice(at), delimiter ?? '\t');
  return delimiter
    ? rows.map((cells) => cells.filter((_, column) => isHeading(headings[column] ?? '')))
    : rows;
}

/** Reads names that are one to a line, or all on one line with commas, or in the rows of a spreadsheet. */
function namesIn(text: string): string[] {
  const typed = text.split(/[\r\n\u2028]+/).filter((line) => line.trim());
  const lines = typed.length === 1 ? typed.flatMap((line) => line.split(COMMAS)) : typed;
  const rows = rowsUnderHeading(lines) ?? rowsOf(lines, '\t');
  return rows
    .map((cells) => cells.filter(mayBeName).join(' '))
    .filter(Boolean)
    .map((name) => name.replace(MARKER, '').replace(/[,;]$/, ''));
}

/** Reads a pasted class list. Two pupils with one name are told apart by a number. Pasting it again adds nobody. */
export function parseClassList(
  text: string,
  _teamNames: readonly string[],
): Result<ListedPupil[], ListRefusal> {
  const typed = namesIn(text);
  if (typed.length === 0) return refuse({ id: 'classList.empty' });
  if (typed.length > MOST_IN_CLASS_LIST)
    return refuse({ id: 'classList.tooMany', values: { most: MOST_IN_CLASS_LIST } });
  const listed: { name: string }[] = [];
  for (const each of typed) {
    const name = parseName(each, []);
    if (!name.ok) {
      const values = { name: each.slice(0, SHOWN_OF_A_BAD_NAME), cause: name.reason };
      return refuse({ id: 'classList.badName', values });
    }
    listed.push({ name: distinctName(name.value, listed) });
  }
  return ok(listed.map(({ name }) => ({ name, team: null })));
}
