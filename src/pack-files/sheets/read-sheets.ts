// This folder reads questions from anything with rows and columns, and writes our own spreadsheets.
//
// xlsx.ts, ods.ts and csv.ts each turn a file into sheets of text cells (sheet.ts). A sheet that Primetime wrote is
// read back exactly (own-layout.ts). Any other sheet goes to read-sheet.ts, which has to work out what each column
// holds. It uses the headings where it understands them, and the cells' content where it does not. When two readings
// fit, it asks the person and does not guess.
//
// This file is the way in. A workbook may have several sheets, so it reads each one and picks the best.

import { MOST_QUESTIONS } from '../../engine/questions/packs/pack';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { readingOf } from '../draft';
import { TOO_MANY_QUESTIONS } from '../limits';
import { isCandidate, type Doubt, type FileFormat, type Guidance, type Reading } from '../reading';
import { readOwnLayout } from './own-layout';
import { readSheet } from './read-sheet';
import { MOST_ROWS, type Sheet } from './sheet';

/** Reads a sheet as if it were the only one in its file. */
function readOne(
  sheet: Sheet,
  format: FileFormat,
  title: string,
  guidance: Guidance,
): Result<Reading, Message> {
  const named = { sheets: [sheet.name], sheet: 0, separator: sheet.separator };
  const own = guidance.columns || guidance.headerRow !== undefined ? undefined : readOwnLayout(sheet);
  if (own)
    return own.items.length > MOST_QUESTIONS
      ? refuse(TOO_MANY_QUESTIONS)
      : ok({ format, ...own, doubts: [] });
  const { found, doubts, layout } = readSheet(sheet, guidance);
  return andThen(readingOf(found, format, title), (reading) =>
    ok({ ...reading, doubts, layout: { ...layout, ...named } }),
  );
}

/**
 * Scores how likely a sheet is to be the one with the questions. Any two columns can be read as questions and answers,
 * even a sheet of instructions. So ticked choices score highest, and a header adds to the score of the rest.
 */
function scoreOf({ items, doubts, layout }: Reading): number {
  const isAsking = doubts.some(({ about }) => about === 'key');
  const hasHeader = layout?.headerRow !== 0;
  const questions = items.filter(isCandidate);
  if (questions.some(({ choices, right }) => choices.length > 1 && right !== null)) return 4;
  if (isAsking || questions.length > 0) return hasHeader ? 3 : 2;
  return items.length > 0 && hasHeader ? 1 : 0;
}

/**
 * Reads the sheet that the person chose, or else the first with the best score. Other sheets that may hold questions
 * are reported as left out.
 */
export function readSheets(
  sheets: Sheet[],
  format: FileFormat,
  title: string,
  guidance: Guidance,
): Result<Reading, Message> {
  if (sheets.reduce((sum, { rows }) => sum + rows.length, 0) > MOST_ROWS) return refuse(TOO_MANY_QUESTIONS);
  const read: { index: number; name: string; reading: Reading }[] = [];
  for (const [index, sheet] of sheets.entries()) {
    if ((guidance.sheet ?? index) !== index) continue;
    const reading = readOne(sheet, format, title, guidance);
    if (!reading.ok) return reading;
    read.push({ index, name: sheet.name, reading: reading.value });
  }
  const [chosen, ...others] = read.sort((a, b) => scoreOf(b.reading) - scoreOf(a.reading));
  if (!chosen) return refuse(message('packFile.noQuestions'));

  const { reading } = chosen;
  const otherSheets = others
    .filter((other) => scoreOf(other.reading) > 0)
    .map(({ name }) => ({
      where: message('packPlace.sheet', { name }),
      text: '',
      reason: message('packSkip.otherSheet'),
    }));
  const whichSheet: Doubt = { about: 'sheet', reason: message('packDoubt.sheet', { name: chosen.name }) };
  const layout = reading.layout ?? { columns: [] };
  return ok({
    ...reading,
    items: [...reading.items, ...otherSheets],
    doubts: otherSheets.length > 0 ? [...reading.doubts, whichSheet] : reading.doubts,
    layout: { ...layout, sheets: sheets.map(({ name }) => name), sheet: chosen.index },
  });
}
