import type { Finding } from './fault';
import { withVisibleSpaces } from './printable';

const LONGEST_QUOTE = 100;

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function quoted(line: string): string {
  if (line === '') return 'the end of the output';
  if (line === '\n') return 'an empty line';
  const text = line.replace(/\n$/, '');
  return `"${withVisibleSpaces(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}

/** The first line that differs. Unless `isWhole`, the output may go on past what is expected. */
export function formatFinding(wanted: string, output: string, isWhole: boolean): Finding | null {
  if (isWhole ? output === wanted : output.startsWith(wanted)) return null;
  const [wantedLines, outputLines] = [linesOf(wanted), linesOf(output)];
  const index = [...wantedLines, ''].findIndex((line, at) => line !== outputLines[at]);
  const [expected, actual] = [wantedLines[index] ?? '', outputLines[index] ?? ''];
  const isUnended = actual !== '' && expected === `${actual}\n`;
  const got = `${quoted(actual)}${isUnended ? ' with no final line break' : ''}`;
  const message = `On line ${index + 1}, expected ${quoted(expected)}, got ${got}.`;
  return { kind: 'format', topic: 'format', message, expected, actual: actual.slice(0, LONGEST_QUOTE) };
}
