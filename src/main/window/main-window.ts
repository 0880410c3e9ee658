import path from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import type { Storage } from '../storage/storage';
import { MIN_SIZE, placeWindow } from './placement';
import { PAGE_URL } from './protocol';

/** The stage's darkest colour, painted before the page is, so that nothing flashes white. */
const BACKDROP = '#070718';
const CRASH_LOOP_MS = 1000;
const ICON_DELAY_MS = 600;

export function openMainWindow(storage: Storage): BrowserWindow {
  const place = storage.window.get('window');
  const displays = screen.getAllDisplays().map(({ workArea }) => workArea);
  nativeTheme.themeSource = 'dark';
  const window = new BrowserWindow({
    ...placeWindow(place?.bounds, screen.getPrimaryDisplay().workArea, displays),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    title: 'Primetime',
    backgroundColor: BACKDROP,
    webPreferences: {
      preload: path.join(app.getAppPath(), 'out/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (place?.maximized) window.maximize();
  // A load that fails was cut short by a quit or a crash, and each of those is dealt with.
  const load = (): void => void window.loadURL(PAGE_URL).catch(() => {});
  load();
  // A Mac takes the icon from the app's bundle. Elsewhere it can wait until the page is up.
  if (process.platform !== 'darwin') {
    const icon = path.join(app.getAppPath(), 'resources/icon.png');
    setTimeout(() => window.isDestroyed() || window.setIcon(icon), ICON_DELAY_MS);
  }

  window.on('close', () => {
    storage.window.put({ id: 'window', bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  });
  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const pause = performance.now() - lastCrash < 2 * CRASH_LOOP_MS ? CRASH_LOOP_MS : 0;
    lastCrash = performance.now();
    setTimeout(() => window.isDestroyed() || load(), pause);
  });
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
