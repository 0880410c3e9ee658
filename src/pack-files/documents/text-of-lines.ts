import { isPlain, looksLikeCode, type DocumentLine } from './line';

const ENDS_SENTENCE = /[?？:：。.]$/;

const indentOf = ({ text }: DocumentLine): number => text.length - text.trimStart().length;

/**
 * Joins the lines of a question or a choice into its text, without its label. If the file `mayWrap`, as plain text
 * does, a sentence that was broken across lines is joined again. Code and lists keep their line breaks, and code keeps
 * its indents.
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
