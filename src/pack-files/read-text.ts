// Tells the format of a text from its content, since extensions lie and pasted text has none, and reads it.

import { andThen, ok, refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';
import { isQuestion, itemsOf, readDocument } from './documents/read-document';
import { readingOf, withLastCutShort } from './draft';
import { labelled } from './letters';
import { DAMAGED, orRefusal } from './limits';
import { documentOfHtml } from './markup/html';
import { documentOfMarkdown, documentOfText, hasMarkdownTable, isMarkdown } from './markup/text';
import { parseMarkup } from './markup/tree';
import { isCandidate, type Doubt, type Guidance, type Reading } from './reading';
import { rowsOfText } from './sheets/csv';
import { readSheets } from './sheets/read-sheets';
import { EVEN_ENOUGH, findSeparator, USUAL_SEPARATORS, type Separation } from './sheets/separator';
import { shareOf } from './sheets/sheet';
import { isAnki, sheetOfAnki } from './text/anki';
import { OPENS_ANSWERS, readGift } from './text/gift';
import { sheetOfJson } from './text/json-bank';
import { readMoodleXml } from './text/moodle-xml';
import { readOpenTrivia } from './text/open-trivia';
import { QtiReader } from './text/qti';

type Read = Result<Reading, Message>;

type Kind =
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

/** The formats that announce themselves in their first lines. */
function declaredKindOf(sample: string): Kind | undefined {
  if (sample.startsWith('<')) {
    if (/<quiz[\s>]/.test(sample) && /<question\s|<\/quiz>/.test(sample)) return { name: 'moodle-xml' };
    if (/<questestinterop[\s>]/.test(sample)) return { name: 'qti' };
    if (/^(<\?xml[^>]*>\s*)?<(!doctype html|html[\s>]|meta\s|body[\s>])/i.test(sample))
      return { name: 'html' };
  }
  const controls = sample.match(/(?![\t\n])\p{Cc}/gu)?.length ?? 0;
  if (controls > sample.length * SHARE_OF_CONTROLS || /^(<\?xml|<!doctype|\{\\rtf)/i.test(sample))
    return { name: 'other' };
  if (/^(\[\s*)?\{\s*"|^\[\s*\]$/.test(sample)) return { name: 'json' };
  return isAnki(sample) ? { name: 'anki' } : undefined;
}

/** Choices look like a document's when a quoted cell has them on several lines, or a cell begins with `a)`. */
function hasCellsOfChoices({ separator, evenness }: Separation, sample: string, lines: string[]): boolean {
  const hasLabelledCell = (line: string): boolean =>
    line.split(separator).some((cell) => labelled(cell.replace(/^["* ]+/, ''))?.index === 0);
  const isUsual = USUAL_SEPARATORS.includes(separator.trim() || separator);
  return (
    isUsual &&
    ((evenness === 1 && sample.includes(`"${separator}`)) || shareOf(lines, hasLabelledCell) > SHARE_OF_ROWS)
  );
}

function kindOf(sample: string): Kind {
  const declared = declaredKindOf(sample.trimStart());
  if (declared) return declared;
  const name = isMarkdown(sample) ? 'markdown' : 'plain';
  const table = hasMarkdownTable(sample) ? undefined : findSeparator(sample);
  const separated = table && ({ name: 'separated', separator: table.separator } as const);
  if (table && table.headings > 1 && (table.headings > 2 || table.evenness >= EVEN_ENOUGH))
    return separated ?? { name };

  const lines = sample.split('\n').filter((line) => line.trim() !== '');
  const questions = itemsOf(name === 'markdown' ? documentOfMarkdown(sample) : documentOfText(sample)).filter(
    isQuestion,
  );
  // Bare lines are the weakest sign of choices.
  const sure = questions.filter(
    ({ group, keys }) => keys.length > 0 || group?.choices.some(([{ bodyAt }]) => bodyAt > 0),
  );
  const answerLines = sure.reduce(
    (sum, { group, keys }) => sum + (group?.choices.length ?? 0) + keys.length,
    0,
  );
  const giftAnswers = sample.split(OPENS_ANSWERS).length - 1;
  const giftLines = giftAnswers + lines.filter((line) => /^\s*([~=}]|::|\/\/)/.test(line)).length;
  const outweighsTable = (count: number): boolean => !table || count > lines.length * SHARE_OF_ANSWER_LINES;
  if (
    giftAnswers > sure.filter(({ group, keys }) => keys.length > 0 || group?.isLettered).length &&
    outweighsTable(giftLines)
  )
    return { name: 'gift' };
  return separated && (hasCellsOfChoices(table, sample, lines) || !outweighsTable(answerLines))
    ? separated
    : { name };
}

function readJson(text: string, title: string, guidance: Guidance): Read {
  let json: unknown;
  try {
    json = JSON.parse(
      /^\{.*\}\n\{/.test(text.slice(0, SAMPLE_LENGTH)) ? `[${text.trim().replace(/\n+/g, ',')}]` : text,
    );
  } catch {
    return refuse(DAMAGED);
  }
  const found = readOpenTrivia(json);
  if (found) return readingOf(found, 'open-trivia-db', title);
  const sheet = sheetOfJson(json);
  return sheet ? readSheets([sheet], 'json', title, guidance) : refuse(message('packFile.otherJson'));
}

function readQti(text: string, title: string): Read {
  const reader = new QtiReader();
  parseMarkup(text, 'xml', reader.take);
  return readingOf(
    withLastCutShort(reader.found, !text.includes('</questestinterop>')),
    'qti',
    reader.titleOr(title),
  );
}

const readHtml = (html: string, title: string, guidance: Guidance): Read =>
  readDocument(documentOfHtml(html), 'html', title, guidance);

function readSeparated(text: string, separator: string, title: string, guidance: Guidance): Read {
  const sheet = { name: '', rows: rowsOfText(text, separator), separator };
  return andThen(readSheets([sheet], separator === '\t' ? 'tsv' : 'csv', title, guidance), (reading) => {
    const isPairs = reading.layout?.headerRow === 0 && reading.layout.columns.length === 2;
    const isUnusual =
      guidance.separator === undefined && !USUAL_SEPARATORS.includes(separator.replace(/ $/, ''));
    const doubt: Doubt = { about: 'separator', reason: message('packDoubt.separator', { separator }) };
    return ok({
      ...reading,
      format: isPairs ? 'pairs' : reading.format,
      doubts: isUnusual ? [doubt, ...reading.doubts] : reading.doubts,
    });
  });
}

function readAs(kind: Kind, text: string, title: string, guidance: Guidance): Read {
  switch (kind.name) {
    case 'separated':
      return readSeparated(text, kind.separator, title, guidance);
    case 'plain':
      return readDocument(documentOfText(text), 'numbered-text', title, guidance);
    case 'markdown':
      return readDocument(documentOfMarkdown(text), 'markdown', title, guidance);
    case 'html':
      return readHtml(text, title, guidance);
    case 'gift':
      return readingOf(readGift(text), 'gift', title);
    case 'moodle-xml':
      return readingOf(readMoodleXml(text), 'moodle-xml', title);
    case 'qti':
      return readQti(text, title);
    case 'json':
      return readJson(text, title, guidance);
    case 'anki':
      return readSheets([sheetOfAnki(text.trimStart())], 'anki', title, guidance);
    case 'other':
      return refuse(message('packFile.otherKind'));
  }
}

/**
 * `html` is the clipboard's copy of the same text, which keeps its lists and its bold. It is used unless the text is
 * in a format of its own: an editor that colours Markdown or GIFT puts HTML on the clipboard too.
 */
export function readText(written: string, title: string, guidance: Guidance, html?: string): Read {
  const text = written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const { separator } = guidance;
  const kind: Kind = separator ? { name: 'separated', separator } : kindOf(text.slice(0, SAMPLE_LENGTH));
  const isFromEditor = html !== undefined && /white-space: ?pre[;"]/.test(html.slice(0, 500));
  if (html && !separator && !isFromEditor && (kind.name === 'plain' || kind.name === 'separated')) {
    const rich = orRefusal(() => readHtml(html, title, guidance));
    if (rich.ok && rich.value.items.some(isCandidate)) return rich;
  }
  return readAs(kind, text, title, guidance);
}
