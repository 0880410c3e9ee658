import path from 'node:path';
import type { BrowserWindow, BrowserWindowConstructorOptions } from 'electron';
import type { Clock } from '../clock';
import { APP_FOLDER } from './app-folder';

const CRASH_LOOP_MS = 1000;

/** The options for the main window and the projector's window. */
export const PAGE_OPTIONS: BrowserWindowConstructorOptions = {
  // The backdrop's darkest colour. It is painted before the page is, so that the window never flashes white.
  backgroundColor: '#070718',
  webPreferences: {
    preload: path.join(APP_FOLDER, 'out/preload/index.cjs'),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  },
};

/** A Mac takes the icon from the app's bundle. Elsewhere each window needs its own. */
export function setIcon(window: BrowserWindow): void {
  if (process.platform !== 'darwin' && !window.isDestroyed())
    window.setIcon(path.join(APP_FOLDER, 'resources/icon.png'));
}

/** Loads the page now, and again after every crash. */
export function keepLoaded(window: BrowserWindow, url: string, clock: Clock): void {
  // Ignore a failed load. Its cause is a quit, which needs nothing more, or a crash, which is handled below.
  const load = (): void => void window.loadURL(url).catch(() => {});
  load();
  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const pause = clock.elapsed() - lastCrash < 2 * CRASH_LOOP_MS ? CRASH_LOOP_MS : 0;
    lastCrash = clock.elapsed();
    setTimeout(() => window.isDestroyed() || load(), pause);
  });
}
