import { app, BrowserWindow } from 'electron';
import type { Level } from '../../engine/questions/arithmetic/syllabus';
import type { Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { saveAs } from '../window/file-dialogs';
import { worksheetPage } from './worksheet-page';

const LETTER_COUNTRIES = ['US', 'CA', 'MX'];

/** Printed in a hidden window of its own, so that the answers never reach the game's window. */
async function print(page: string): Promise<Buffer> {
  const printer = new BrowserWindow({ show: false, webPreferences: { sandbox: true, javascript: false } });
  try {
    await printer.loadURL(`data:text/html;base64,${Buffer.from(page).toString('base64')}`);
    return await printer.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      margins: { top: 0.6, bottom: 0.5, left: 0.6, right: 0.6 },
    });
  } finally {
    printer.destroy();
  }
}

export const saveWorksheet = (
  window: BrowserWindow,
  level: Level,
  seed: number,
  words: Words,
): Promise<Result<string | null, Message>> =>
  saveAs(
    window,
    `millionaire-${level}-${seed}.pdf`,
    { filter: { name: words.t('worksheet.fileKind'), extensions: ['pdf'] } },
    () => print(worksheetPage(level, seed, words)),
  );
