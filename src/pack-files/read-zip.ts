// Reads the formats that are zip archives: xlsx and ods workbooks, Word files, and quizzes exported from Canvas. The
// names of the files inside show which format it is.

import path from 'node:path';
import { refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';
import { readDocument } from './documents/read-document';
import { readingOf } from './draft';
import { MOST_UNPACKED_BYTES, TOO_LARGE_UNPACKED } from './limits';
import type { Guidance, Reading } from './reading';
import { ODS_CONTENT, sheetsOfOds } from './sheets/ods';
import { readSheets } from './sheets/read-sheets';
import type { Sheet } from './sheets/sheet';
import { sheetsOfXlsx, WORKBOOK } from './sheets/xlsx';
import { QtiReader } from './quiz-formats/qti';
import { documentOfWord, WORD_DOCUMENT } from './word/document';
import { Zip } from './zip';

type Read = Result<Reading, Message>;

const OTHER_KIND = refuse(message('packFile.otherKind'));

/**
 * The total length of the text in all cells. A workbook stores a text once however many cells show it, so the total can
 * be far greater than the size of the unpacked file.
 */
function textLengthOf(sheets: Sheet[]): number {
  let length = 0;
  for (const { cells } of sheets.flatMap(({ rows }) => rows)) {
    for (const cell of cells) length += cell.length;
  }
  return length;
}

function readWorkbook(sheets: Sheet[], format: 'xlsx' | 'ods', title: string, guidance: Guidance): Read {
  if (sheets.length === 0) return OTHER_KIND;
  return textLengthOf(sheets) > MOST_UNPACKED_BYTES
    ? refuse(TOO_LARGE_UNPACKED)
    : readSheets(sheets, format, title, guidance);
}

export function readZippedFile(bytes: Uint8Array, title: string, guidance: Guidance): Read {
  const zip = new Zip(bytes);
  if (zip.has(WORKBOOK)) return readWorkbook(sheetsOfXlsx(zip), 'xlsx', title, guidance);
  if (zip.has(ODS_CONTENT)) return readWorkbook(sheetsOfOds(zip), 'ods', title, guidance);
  const document = zip.names.find((name) => WORD_DOCUMENT.test(name));
  if (document) return readDocument(documentOfWord(zip, document), 'docx', title, guidance);

  const reader = new QtiReader();
  for (const name of zip.names) {
    // A picture's address starts from the quiz's own folder, from the top, or from Canvas's folder of files.
    const findFile = (file: string): Uint8Array | undefined =>
      [path.posix.dirname(name), '', 'web_resources']
        .map((folder) => zip.bytes(path.posix.join(folder, file)))
        .find(Boolean);
    zip.xml(name, (tag, parents) => reader.consume(tag, parents, findFile));
  }
  return reader.found.length > 0 ? readingOf(reader.found, 'qti', reader.titleOr(title)) : OTHER_KIND;
}
