// Tells the format of a text from its content, since extensions lie and pasted text has none.

import { isQuestion, itemsOf } from './documents/read-document';
import { parseLabel } from './letters';
import { documentOfMarkdown, documentOfText, hasMarkdownTable, isMarkdown } from './markup/text';
import { EVEN_ENOUGH, findSeparator, USUAL_SEPARATORS, type SeparatorFit } from './sheets/separator';
import { shareOf } from './sheets/sheet';
import { isAnki } from './quiz-formats/anki';
import { OPENS_ANSWERS } from './quiz-formats/gift';

export type TextFormat =
  | { name: 'moodle-xml' | 'qti' | 'html' | 'other' | 'json' | 'anki' | 'gift' | 'markdown' | 'plain' }
  | { name: 'separated'; separator: string };

/** How much of the text is looked at to tell its format. */
const SAMPLE_LENGTH = 100_000;
/** Of a table's lines, next to none are a choice or a key. */
const SHARE_OF_ANSWER_LINES = 0.3;
/** In a document, at most every other line begins a question's choices. */
const SHARE_OF_ROWS = 0.55;
/** Text may have a stray control character. Pictures and old workbooks are full of them. */
const SHARE_OF_CONTROLS = 0.08;

/** As people write it by hand too, with a comment first or no quotes around a name. */
const OPENS_JSON = /^(\/\/.*\n\s*){0,20}(\[\s*)?\{\s*(["']|[a-z]\w*:\s*["'[\d])|^\[\s*\]$/;

/** The formats that announce themselves in their first lines. */
function declaredFormatOf(sample: string): TextFormat | undefined {
  if (sample.startsWith('<')) {
    if (/<quiz[\s>]/.test(sample) && /<question\s|<\/quiz>/.test(sample)) return { name: 'moodle-xml' };
    if (/<questestinterop[\s>]/.test(sample)) return { name: 'qti' };
    if (/^(<\?xml[^>]*>\s*)?<(!doctype html|html[\s>]|meta\s|body[\s>])/i.test(sample))
      return { name: 'html' };
  }
  const controls = sample.match(/(?![\t\n])\p{Cc}/gu)?.length ?? 0;
  if (controls > sample.length * SHARE_OF_CONTROLS || /^(<\?xml|<!doctype|\{\\rtf)/i.test(sample))
    return { name: 'other' };
  if (OPENS_JSON.test(sample)) return { name: 'json' };
  return isAnki(sample) ? { name: 'anki' } : undefined;
}

/** Choices look like a document's when a quoted cell has them on several lines, or a cell begins with `a)`. */
function hasCellsOfChoices({ separator, evenness }: SeparatorFit, sample: string, lines: string[]): boolean {
  const hasLabelledCell = (line: string): boolean =>
    line.split(separator).some((cell) => parseLabel(cell.replace(/^["* ]+/, ''))?.index === 0);
  const isUsual = USUAL_SEPARATORS.includes(separator.trim() || separator);
  return (
    isUsual &&
    ((evenness === 1 && sample.includes(`"${separator}`)) || shareOf(lines, hasLabelledCell) > SHARE_OF_ROWS)
  );
}

/** Lines such as `Question: …` and `Answer: …` part evenly at the colon, but their left sides repeat, as no terms would. */
function isListOfFields({ separator, width }: SeparatorFit, lines: string[]): boolean {
  const names = new Set(lines.map((line) => line.split(separator, 1)[0]));
  return width === 2 && !USUAL_SEPARATORS.includes(separator) && names.size <= lines.length / 2;
}

export function detectFormat(text: string): TextFormat {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const declared = declaredFormatOf(sample.trimStart());
  if (declared) return declared;
  const name = isMarkdown(sample) ? 'markdown' : 'plain';
  const lines = sample.split('\n').filter((line) => line.trim() !== '');
  const separatorFit = hasMarkdownTable(sample) ? undefined : findSeparator(sample);
  const table = separatorFit && !isListOfFields(separatorFit, lines) ? separatorFit : undefined;
  const separated = table && ({ name: 'separated', separator: table.separator } as const);
  if (table && table.headings > 1 && (table.headings > 2 || table.evenness >= EVEN_ENOUGH))
    return separated ?? { name };

  const questions = itemsOf(name === 'markdown' ? documentOfMarkdown(sample) : documentOfText(sample)).filter(
    isQuestion,
  );
  // Bare lines are the weakest sign of choices.
  const clearQuestions = questions.filter(
    ({ group, keys }) => keys.length > 0 || group?.choices.some(([{ bodyAt }]) => bodyAt > 0),
  );
  const answerLines = clearQuestions.reduce(
    (sum, { group, keys }) => sum + (group?.choices.length ?? 0) + keys.length,
    0,
  );
  const giftAnswers = sample.split(OPENS_ANSWERS).length - 1;
  const giftLines = giftAnswers + lines.filter((line) => /^\s*([~=}]|::|\/\/)/.test(line)).length;
  const outweighsTable = (count: number): boolean => !table || count > lines.length * SHARE_OF_ANSWER_LINES;
  if (
    giftAnswers > clearQuestions.filter(({ group, keys }) => keys.length > 0 || group?.isLettered).length &&
    outweighsTable(giftLines)
  )
    return { name: 'gift' };
  return separated && (hasCellsOfChoices(table, sample, lines) || !outweighsTable(answerLines))
    ? separated
    : { name };
}
