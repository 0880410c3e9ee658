import { menuEnds } from './parse-output';

/** A terminal's colour code. Its letters and digits must not be read as text. */
// eslint-disable-next-line no-control-regex -- it starts with Escape
const ESCAPE_SEQUENCE = /\x1b\[[\d;]*[a-z]/gi;
const PROMPT_END = /[:?>]+[ \t]*/;
const FIRST_HEADING = /question\W{0,3}\d/i;
const VERDICT_OR_HEADING = /right|(in)?correct|wrong|game\W*over|you\W*got|question\W{0,3}\d/i;

/**
 * Finds where a prompt ends in `text`, or returns null if there is no prompt. `ownWord` is a word of the prompt, and
 * `saidNext` matches what a program prints after it has read the reply.
 */
function promptLength(text: string, ownWord: RegExp, saidNext: RegExp): number | null {
  const next = text.search(saidNext);
  const beforeNext = next < 0 ? text : text.slice(0, next);
  const start = Math.max(0, beforeNext.search(ownWord));
  const end = PROMPT_END.exec(beforeNext.slice(start));
  if (end) return start + end.index + end[0].length;
  if (next >= 0) return next;
  return ownWord.test(text) ? text.length : null;
}

/** The positions in the output at which the program read the seed, and then each reply. */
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
 * Turns piped output into what a terminal would show, by putting each typed line after its prompt. The text stops at
 * the first prompt that has no typed line.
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
