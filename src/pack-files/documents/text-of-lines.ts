import { isPlain, looksLikeCode, type DocumentLine } from './line';

const ENDS_SENTENCE = /[?？:：。.]$/;

const indentOf = ({ text }: DocumentLine): number => text.length - text.trimStart().length;

/**
 * The text of a question or a choice, without its label. Where the file `mayWrap`, as plain text does, a sentence that
 * was cut at the edge of a window is joined again. Code and lists keep their lines, and code its indents.
 */
export function textOfLines([first, ...rest]: DocumentLine[], mayWrap: boolean): string {
  if (!first) return '';
  const isCode = rest.some(looksLikeCode);
  const margin = rest.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  let text = first.body;
  let previous = first;
  for (const line of rest) {
    const isWrapped =
      mayWrap &&
      !isCode &&
      isPlain(line) &&
      !line.afterBlank &&
      (previous === first || isPlain(previous)) &&
      !ENDS_SENTENCE.test(previous.text);
    const own = line.kind === 'code' ? line.text : isCode ? line.text.slice(margin) : line.text.trim();
    if (own) text += text === '' ? own : `${isWrapped ? ' ' : '\n'}${own}`;
    previous = line;
  }
  return text;
}
