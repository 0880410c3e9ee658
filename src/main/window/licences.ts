import path from 'node:path';
import { BrowserWindow } from 'electron';
import { APP_FOLDER } from './app-folder';
import { PAGE_OPTIONS } from './page';
import { LICENCES_URL } from './protocol';

const WIDTH = 820;
/**
 * Forces light text. Plain text would otherwise take its colour from the theme, and could be black on our dark
 * background.
 */
const STYLE = ':root { color-scheme: dark !important } pre { font-size: 14px }';

let open: BrowserWindow | null = null;

function createWindow(parent: BrowserWindow, title: string): BrowserWindow {
  const { x, y, width: space, height } = parent.getContentBounds();
  const width = Math.min(WIDTH, space);
  const window = new BrowserWindow({
    parent,
    title,
    icon: path.join(APP_FOLDER, 'resources/icon.png'),
    x: x + Math.round((space - width) / 2),
    y,
    width,
    height,
    backgroundColor: PAGE_OPTIONS.backgroundColor,
    webPreferences: { sandbox: true, spellcheck: false },
  });
  // Remove the menu, because its commands and keys would act on the main window.
  window.removeMenu();
  window.webContents.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && key === 'Escape') window.close();
  });
  return window;
}

/**
 * Shows the licences of the app and of all that it bundles, in a window that Esc closes. Another program could not
 * show them: an installed app keeps the file inside its archive, and a computer may have no text viewer.
 */
export async function showLicences(parent: BrowserWindow, title: string): Promise<void> {
  if (open && !open.isDestroyed()) return open.show();
  const window = createWindow(parent, title);
  open = window;
  try {
    await window.loadURL(LICENCES_URL);
    await window.webContents.insertCSS(STYLE);
  } catch (error) {
    // Closing the window cuts its loading short, which is no failure.
    if (!window.isDestroyed()) throw error;
  }
}
