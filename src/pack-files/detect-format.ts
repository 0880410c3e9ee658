// Detects the format of a text from its content. A file's extension is often wrong, and pasted text has none.
//
// Some formats, such as XML and JSON, can be recognised from their first lines. The hard case is to tell a table from a
// document, since prose has commas too. The start of the text is read both ways, and the results are compared.

import { isQuestion, itemsOf } from './documents/read-document';
import { parseLabel } from './letters';
import { documentOfMarkdown, documentOfText, hasMarkdownTable, isMarkdown } from './markup/text';
import { withoutPictureAddresses } from './pictures/written-pictures';
import { EVEN_ENOUGH, findSeparator, USUAL_SEPARATORS, type SeparatorFit } from './sheets/separator';
import { shareOf } from './sheets/sheet';
import { isAnki } from './quiz-formats/anki';
import { OPENS_ANSWERS } from './quiz-formats/gift';

export type TextFormat =
  | { name: 'moodle-xml' | 'qti' | 'html' | 'other' | 'json' | 'anki' | 'gift' | 'markdown' | 'plain' }
  | { name: 'separated'; separator: string };

/** How many characters are examined to detect the format. */
const SAMPLE_LENGTH = 100_000;
/** A table has almost no lines that look like a choice or a key. With more than this share, the text is not a table. */
const SHARE_OF_ANSWER_LINES = 0.3;
/**
 * In a document, at most half of the lines can hold a choice A. With more than this share, the lines are table rows.
 */
const SHARE_OF_ROWS = 0.55;
/** With more than this share of control characters the file is binary, such as a picture or an old workbook. */
const SHARE_OF_CONTROLS = 0.08;

/** The start of JSON, including JSON written by hand, which may have comments first or no quotes around a name. */
const OPENS_JSON = /^(\/\/.*\n\s*){0,20}(\[\s*)?\{\s*(["']|[a-z]\w*:\s*["'[\d])|^\[\s*\]$/;

/** A key such as `Answer: C, A, B` or `3. C, A, B`, which would pass for the headings of a table's choices. */
const LIST_OF_KEYS = /(?<=(?:[:：]|\d[.)])[* ]{0,3})[A-H](?: ?(?:[,;→>-]|->) ?[A-H]){2,7}\b/gi;

/** Recognises the formats that show what they are in their first lines. `other` is a format that we cannot read. */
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

/**
 * Whether the text is a table whose cells hold labelled choices, which would make it look like a document. That happens
 * when a quoted cell lists the choices on several lines, or when cells begin with `a)`.
 */
function hasCellsOfChoices({ separator, evenness }: SeparatorFit, sample: string, lines: string[]): boolean {
  const hasLabelledCell = (line: string): boolean =>
    line.split(separator).some((cell) => parseLabel(cell.replace(/^["* ]+/, ''))?.index === 0);
  const isUsual = USUAL_SEPARATORS.includes(separator.trim() || separator);
  return (
    isUsual &&
    ((evenness === 1 && sample.includes(`"${separator}`)) || shareOf(lines, hasLabelledCell) > SHARE_OF_ROWS)
  );
}

/**
 * Lines such as `Question: …` and `Answer: …` split evenly at the colon, like a list of terms and definitions. The
 * difference is that their left sides repeat.
 */
function isListOfFields({ separator, width }: SeparatorFit, lines: string[]): boolean {
  const names = new Set(lines.map((line) => line.split(separator, 1)[0]));
  return width === 2 && !USUAL_SEPARATORS.includes(separator) && names.size <= lines.length / 2;
}

export function detectFormat(text: string): TextFormat {
  // A picture that is written into the text would fill the whole sample.
  const sample = withoutPictureAddresses(text).slice(0, SAMPLE_LENGTH);
  const declared = declaredFormatOf(sample.trimStart());
  if (declared) return declared;
  const name = isMarkdown(sample) ? 'markdown' : 'plain';
  const lines = sample.split('\n').filter((line) => line.trim() !== '');
  const separatorFit = hasMarkdownTable(sample) ? undefined : findSeparator(sample.replace(LIST_OF_KEYS, ''));
  const table = separatorFit && !isListOfFields(separatorFit, lines) ? separatorFit : undefined;
  const separated = table && ({ name: 'separated', separator: table.separator } as const);
  if (table && table.headings > 1 && (table.headings > 2 || table.evenness >= EVEN_ENOUGH))
    return separated ?? { name };

  const questions = itemsOf(name === 'markdown' ? documentOfMarkdown(sample) : documentOfText(sample)).filter(
    isQuestion,
  );
  // Choices with no label or bullet are weak evidence, so their question is counted only if it has a key.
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
