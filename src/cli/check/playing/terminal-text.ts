import { menuEnds } from './parse-output';

/** A colour code, whose letters and digits must not be taken for text. */
// eslint-disable-next-line no-control-regex -- it starts with Escape
const ESCAPE_SEQUENCE = /\x1b\[[\d;]*[a-z]/gi;
const PROMPT_END = /[:?>]+[ \t]*/;
const FIRST_HEADING = /question\W{0,3}\d/i;
const VERDICT_OR_HEADING = /right|(in)?correct|wrong|game\W*over|you\W*got|question\W{0,3}\d/i;

/** How far into `text` a prompt ends, found by a word of its own and by what a program says next. */
function promptLength(text: string, ownWord: RegExp, saidNext: RegExp): number | null {
  const next = text.search(saidNext);
  const beforeNext = next < 0 ? text : text.slice(0, next);
  const start = Math.max(0, beforeNext.search(ownWord));
  const end = PROMPT_END.exec(beforeNext.slice(start));
  if (end) return start + end.index + end[0].length;
  if (next >= 0) return next;
  return ownWord.test(text) ? text.length : null;
}

/** Where in its output the program read the seed, and then each reply. */
function readingPlaces(output: string): (number | null)[] {
  const text = output.replace(ESCAPE_SEQUENCE, ({ length }) => '\0'.repeat(length));
  const starts = [0, ...menuEnds(text)];
  return starts.map((start, index) => {
    const part = text.slice(start, starts[index + 1]);
    const length =
      index === 0
        ? promptLength(part, /seed/i, FIRST_HEADING)
        : promptLength(part, /answer/i, VERDICT_OR_HEADING);
    return length === null ? null : start + length;
  });
}

/**
 * Piped output as a terminal shows it, with each typed line after its prompt.
 * It stops at a prompt for which nothing is left to type.
 */
export function terminalText(output: string, typed: string[]): string {
  let screen = '';
  let from = 0;
  for (const [index, place] of readingPlaces(output).entries()) {
    if (place === null) continue;
    screen += output.slice(from, place);
    if (index >= typed.length) return screen;
    screen += `${typed[index]}\n`;
    from = place;
  }
  return screen + output.slice(from);
}
