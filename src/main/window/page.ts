import path from 'node:path';
import type { BrowserWindow, BrowserWindowConstructorOptions } from 'electron';
import type { Clock } from '../clock';
import { APP_FOLDER } from './app-folder';

const CRASH_LOOP_MS = 1000;

/** For every window that shows a page of ours. */
export const PAGE_OPTIONS: BrowserWindowConstructorOptions = {
  // The stage's darkest colour, painted before the page is, so that nothing flashes white.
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
  // A load that fails was cut short by a quit or a crash, and each of those is dealt with.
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
