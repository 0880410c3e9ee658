// A worksheet is a PDF of questions, with a second PDF for its answer key. `sheets.ts` draws the questions,
// `worksheet-page.ts` turns them into HTML, and this file has Chromium print that HTML. Printing needs a hidden window,
// but no PDF library, and it handles every language that the app can show.

import fs from 'node:fs';
import path from 'node:path';
import { BrowserWindow } from 'electron';
import type { Worksheet } from '../../contract/learning';
import type { SavedWorksheet } from '../../contract/replies';
import type { Picture } from '../../engine/questions/picture';
import { andThen, ok, present, type Result } from '../../engine/result';
import { parseSeed } from '../../engine/seed';
import type { Message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { randomSeed } from '../games/new-game';
import type { AppLanguage } from '../language';
import type { Media } from '../media/media';
import { asFileName, askWhereToSave, writeTo } from '../window/file-dialogs';
import { loadMadePage } from '../window/protocol';
import { showPicturesIn } from '../window/shown-pictures';
import { sheetsFor, type SheetParts } from './sheets';
import { WorksheetPages } from './worksheet-page';

/** Prints in a hidden window of its own, so that the answers never reach the game's window. */
async function print(page: string, pictures: Picture[], pageSize: Worksheet['paper']): Promise<Buffer> {
  const printer = new BrowserWindow({ show: false, webPreferences: { sandbox: true } });
  try {
    showPicturesIn(pictures, printer.webContents);
    // A page has not finished loading until its pictures have.
    await loadMadePage(page, printer.webContents);
    // The parts of the Chinese font load only when layout needs them. So force a layout, and then wait for the fonts.
    await printer.webContents.executeJavaScript(
      'document.body.offsetHeight; document.fonts.ready.then(() => null)',
    );
    const margins = { top: 0.6, bottom: 0.5, left: 0.6, right: 0.6 };
    return await printer.webContents.printToPDF({ pageSize, margins });
  } finally {
    printer.destroy();
  }
}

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
  const sheet = await writeTo(file, () => print(pages.questions, pictures, request.paper));
  if (!sheet.ok) return sheet;
  const key = await writeTo(keyFile, () => print(pages.answerKey, [], request.paper));
  return andThen(key, (keyName) => ok({ sheetName: sheet.value, keyName }));
}
