// Reads text that was pasted or came from a file. It detects the format, and passes the text to that format's reader.

import JSON5 from 'json5';
import { andThen, ok, refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';
import { readDocument } from './documents/read-document';
import { readingOf, withTruncatedLastSkipped } from './draft';
import { DAMAGED, orRefusal } from './limits';
import { documentOfHtml } from './markup/html';
import { documentOfMarkdown, documentOfText, withoutOuterFence } from './markup/text';
import { parseMarkup } from './markup/tree';
import { isCandidate, type Doubt, type Guidance, type Reading } from './reading';
import { rowsOfText } from './sheets/csv';
import { readSheets } from './sheets/read-sheets';
import { USUAL_SEPARATORS } from './sheets/separator';
import { detectFormat, type TextFormat } from './detect-format';
import { sheetOfAnki } from './quiz-formats/anki';
import { readGift } from './quiz-formats/gift';
import { sheetOfJson } from './quiz-formats/json-bank';
import { readMoodleXml } from './quiz-formats/moodle-xml';
import { readOpenTrivia } from './quiz-formats/open-trivia';
import { QtiReader } from './quiz-formats/qti';

type Read = Result<Reading, Message>;

/**
 * Returns undefined if the text is not JSON. JSON5 accepts the comments and trailing commas of a file written by hand.
 * It is far slower, so it is tried second.
 */
function parseJson(written: string): unknown {
  // Some question banks are JSON Lines: one question on each line, with no array around them.
  const text = /^\{.*\}\n+\{/.test(written) ? `[${written.trim().replace(/\n+/g, ',')}]` : written;
  for (const parser of [JSON, JSON5]) {
    try {
      return parser.parse(text);
    } catch {
      continue;
    }
  }
  return undefined;
}

function readJson(text: string, title: string, guidance: Guidance): Read {
  const json = parseJson(text);
  if (json === undefined) return refuse(DAMAGED);
  const found = readOpenTrivia(json);
  if (found) return readingOf(found, 'open-trivia-db', title);
  const sheet = sheetOfJson(json);
  return sheet ? readSheets([sheet], 'json', title, guidance) : refuse(message('packFile.otherJson'));
}

function readQti(text: string, title: string): Read {
  const reader = new QtiReader();
  parseMarkup(text, 'xml', reader.consume);
  return readingOf(
    withTruncatedLastSkipped(reader.found, !text.includes('</questestinterop>')),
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

function readAs(textFormat: TextFormat, text: string, title: string, guidance: Guidance): Read {
  switch (textFormat.name) {
    case 'separated':
      return readSeparated(text, textFormat.separator, title, guidance);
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
 * `html` is the clipboard's rich copy of the same text, which keeps its lists and its bold type. It is preferred when
 * the text is plain or separated, and the HTML holds questions. HTML from a code editor is ignored, because it only
 * adds syntax colours.
 */
export function readText(written: string, title: string, guidance: Guidance, html?: string): Read {
  const text = withoutOuterFence(written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  const { separator } = guidance;
  const textFormat: TextFormat = separator ? { name: 'separated', separator } : detectFormat(text);
  const isFromEditor = html !== undefined && /<div[^>]*white-space: ?pre[;"]/.test(html.slice(0, 500));
  if (
    html &&
    !separator &&
    !isFromEditor &&
    (textFormat.name === 'plain' || textFormat.name === 'separated')
  ) {
    const rich = orRefusal(() => readHtml(html, title, guidance));
    if (rich.ok && rich.value.items.some(isCandidate)) return rich;
  }
  return readAs(textFormat, text, title, guidance);
}
