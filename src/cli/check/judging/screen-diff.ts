import { diffArrays } from 'diff';
import { withVisibleSpaces } from '../../printable';
import type { GameFinding } from './fault';

const LONGEST_QUOTE = 100;
/** Lines after this many are not compared. The limit is several times the length of a whole game. */
const MOST_LINES = 500;

interface Line {
  /** The text includes its line break, if it has one. */
  text: string;
  number: number;
  /**
   * The line's letters and digits in lower case. Lines are matched by this key, whatever their spacing and punctuation.
   */
  key: string;
}

/** Some expected lines, and the lines that the program printed in their place. Either list may be empty. */
interface Block {
  wanted: Line[];
  shown: Line[];
  /** The program's next line after the block. */
  next?: Line;
}

const linesOf = (screen: string): Line[] =>
  (screen.match(/[^\n]*\n|[^\n]+/g) ?? []).slice(0, MOST_LINES).map((text, index) => ({
    text,
    number: index + 1,
    key: text.toLowerCase().replace(/[^a-z\d]/g, ''),
  }));

const isBlank = ({ text }: Line): boolean => text.trim() === '';

/** Splits a block into one block for each expected line, if the program printed the same number of lines or none. */
function pairedOff({ wanted, shown, next }: Block): Block[] {
  if (shown.length === 0) return wanted.map((line) => ({ wanted: [line], shown, next }));
  if (shown.length !== wanted.length) return [{ wanted, shown, next }];
  return wanted.map((line, index) => ({ wanted: [line], shown: shown.slice(index, index + 1) }));
}

/**
 * Matches the printed lines with the expected ones, so that one missing or extra line does not make the rest differ.
 */
function aligned(wanted: Line[], shown: Line[]): Block[] {
  const keysOf = (lines: Line[]): string[] => lines.map(({ key }) => key);
  const changes = diffArrays(keysOf(wanted), keysOf(shown));
  const [wantedLeft, shownLeft] = [[...wanted], [...shown]];
  const blocks: Block[] = [];
  let wasChange = false;
  for (const { added, removed, count } of changes) {
    const isChange = added || removed;
    const block = (isChange && wasChange && blocks.pop()) || { wanted: [], shown: [] };
    if (!added) block.wanted.push(...wantedLeft.splice(0, count));
    if (!removed) block.shown.push(...shownLeft.splice(0, count));
    blocks.push({ ...block, next: shownLeft[0] });
    wasChange = isChange;
  }
  return blocks.flatMap(pairedOff);
}

const withoutNumbers = (text: string): string => text.replace(/-?\d+/g, '0');

/** Names a line of the game by its first word, such as "Question" or "Game". A sum is named "0". */
const lineNameOf = ({ text }: Line): string => /\w+/.exec(withoutNumbers(text))?.[0] ?? '';

/** Lists the words, punctuation and spaces that `shown` has too many of (+) or too few of (-). */
function differences(wanted: string, shown: string): string[] {
  const surplus = new Map<string, number>();
  const count = (text: string, weight: number): void => {
    for (const piece of withoutNumbers(text).match(/[a-z]+|[^]/gi) ?? []) {
      surplus.set(piece, (surplus.get(piece) ?? 0) + weight);
    }
  };
  count(shown, 1);
  count(wanted, -1);
  return [...surplus].flatMap(([piece, extra]) => (extra === 0 ? [] : `${extra > 0 ? '+' : '-'}${piece}`));
}

/** Names the mismatches in a block. A mismatch that repeats at every question gets the same name each time. */
function mismatchesIn({ wanted: [line, ...more], shown }: Block): string[] {
  if (!line) return shown.slice(0, 1).map(({ text }) => `extra ${withoutNumbers(text)}`);
  const [only] = shown;
  if (!only || shown.length > 1 || more.length > 0) return [`${lineNameOf(line)} out of place`];
  // A program that groups digits does so on many lines, so this mismatch is not named after its line.
  const ungrouped = only.text.replace(/(?<=\d),(?=\d{3})/g, '');
  const mismatches = ungrouped === only.text ? [] : ['grouped digits'];
  if (ungrouped === line.text) return mismatches;
  const pieces = differences(line.text, ungrouped);
  return [
    ...mismatches,
    ...(pieces.length > 0 ? pieces : ['numbers or order']).map((piece) => `${lineNameOf(line)} ${piece}`),
  ];
}

function quoted(line: string): string {
  if (line === '') return 'the end of the output';
  if (line === '\n') return 'an empty line';
  const text = line.replace(/\n$/, '');
  return `"${withVisibleSpaces(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}

function findingOn(number: number, expected: string, actual: string): Omit<GameFinding, 'id'> {
  const isUnended = actual !== '' && expected.endsWith('\n') && !actual.endsWith('\n');
  const got = `${quoted(actual)}${isUnended ? ' with no final line break' : ''}`;
  const message = `On line ${number}, expected ${quoted(expected)}, got ${got}.`;
  return { kind: 'format', message, expected, actual: actual.slice(0, LONGEST_QUOTE) };
}

/**
 * Finds each mismatch of format, at the first line that shows it. Both texts are as a terminal shows them. If `isWhole`
 * is false, the program's text may continue after the expected text.
 */
export function screenFindings(wantedScreen: string, screen: string, isWhole: boolean): GameFinding[] {
  if (screen === wantedScreen) return [];
  const lines = linesOf(screen);
  const blocks = aligned(
    linesOf(wantedScreen),
    lines.filter((line) => !isBlank(line)),
  );
  const expectedAfter = (number: number): string | undefined =>
    blocks.find(({ wanted, shown, next }) => wanted[0] && ((shown[0] ?? next)?.number ?? Infinity) > number)
      ?.wanted[0]?.text;

  const findings = new Map<string, GameFinding>();
  const note = (mismatch: string, number: number, expected: string | undefined, actual: string): void => {
    if (findings.has(mismatch) || (expected === undefined && !isWhole)) return;
    findings.set(mismatch, { ...findingOn(number, expected ?? '', actual), id: `screen/${mismatch}` });
  };
  for (const block of blocks) {
    const { number, text } = block.shown[0] ?? block.next ?? { number: lines.length + 1, text: '' };
    for (const mismatch of mismatchesIn(block))
      note(mismatch, number, block.wanted[0]?.text ?? expectedAfter(number), text);
  }
  const blank = lines.find(isBlank);
  if (blank) note('empty line', blank.number, expectedAfter(blank.number), blank.text);
  return [...findings.values()];
}
