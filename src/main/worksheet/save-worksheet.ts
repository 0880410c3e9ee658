// A worksheet is a PDF of questions, with a second PDF for its answer key. `sheets.ts` draws the questions,
// `worksheet-page.ts` turns them into HTML, and `print-page.ts` has Chromium print that HTML. Printing needs a hidden window,
// but no PDF library, and it handles every language that the app can show.

import fs from 'node:fs';
import path from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Worksheet } from '../../contract/learning';
import type { SavedWorksheet } from '../../contract/replies';
import { andThen, ok, present, type Result } from '../../engine/result';
import { parseSeed } from '../../engine/seed';
import type { Message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { randomSeed } from '../games/new-game';
import type { AppLanguage } from '../language';
import type { Media } from '../media/media';
import { asFileName, askWhereToSave, writeTo } from '../window/file-dialogs';
import { printPage } from './print-page';
import { sheetsFor, type SheetParts } from './sheets';
import { WorksheetPages } from './worksheet-page';

/**
 * Names the answer key's file, in the same folder as the sheet. An existing key is replaced only if the person has
 * agreed to replace the sheet. Otherwise the new key gets a number.
 */
function keyFileFor(sheet: string, words: Words): string {
  const { dir, name } = path.parse(sheet);
  const stem = path.join(dir, words.t('worksheet.keyName', { name }));
  let file = `${stem}.pdf`;
  for (let number = 2; fs.existsSync(file) && !fs.existsSync(sheet); number++) file = `${stem} ${number}.pdf`;
  return file;
}

export async function saveWorksheet(
  window: BrowserWindow,
  request: Worksheet,
  parts: SheetParts & { language: AppLanguage; media: Media },
): Promise<Result<SavedWorksheet, Message>> {
  const { words } = parts.language;
  const seed = request.seed.trim() ? parseSeed(request.seed) : ok(randomSeed());
  const sheets = andThen(seed, (first) => sheetsFor(request, first, parts));
  if (!sheets.ok) return sheets;
  const name = `${asFileName(words.say(present(sheets.value[0]).title))}.pdf`;
  const filter = { name: words.t('worksheet.fileKind'), extensions: ['pdf'] };
  const file = await askWhereToSave(window, name, { filter });
  if (!file) return ok(null);

  const pages = new WorksheetPages(
    sheets.value,
    request.style,
    words,
    ({ file }) => parts.media.read(file) !== null,
  );
  const pictures = sheets.value.flatMap(({ questions }) => questions.flatMap(({ picture }) => picture ?? []));
  const keyFile = keyFileFor(file, words);
  const sheet = await writeTo(file, () => printPage(pages.questions, pictures, request.paper));
  if (!sheet.ok) return sheet;
  const key = await writeTo(keyFile, () => printPage(pages.answerKey, [], request.paper));
  return andThen(key, (keyName) => ok({ sheetName: sheet.value, keyName }));
}
