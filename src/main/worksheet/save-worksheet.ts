import { app, BrowserWindow } from 'electron';
import type { Level } from '../../engine/millionaire/options';
import type { Result } from '../../engine/result';
import { saveAs } from '../window/file-dialogs';
import { worksheetPage } from './worksheet-page';

const LETTER_COUNTRIES = ['US', 'CA', 'MX'];

/** Printed in a hidden window of its own, so that the answers never reach the game's window. */
async function printWorksheet(level: Level, seed: number): Promise<Buffer> {
  const printer = new BrowserWindow({ show: false, webPreferences: { sandbox: true, javascript: false } });
  try {
    await printer.loadURL(
      `data:text/html;base64,${Buffer.from(worksheetPage(level, seed)).toString('base64')}`,
    );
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
): Promise<Result<string | null>> =>
  saveAs(window, `millionaire-${level}-${seed}.pdf`, { filter: { name: 'PDF', extensions: ['pdf'] } }, () =>
    printWorksheet(level, seed),
  );
