import { BrowserWindow } from 'electron';
import type { Worksheet } from '../../contract/learning';
import type { Picture } from '../../engine/questions/picture';
import { loadMadePage } from '../window/protocol';
import { showPicturesIn } from '../window/shown-pictures';

/** Prints in a hidden window of its own, so that the answers never reach the game's window. */
export async function printPage(
  page: string,
  pictures: Picture[],
  pageSize: Worksheet['paper'],
): Promise<Buffer> {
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
