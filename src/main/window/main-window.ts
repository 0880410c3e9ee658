// This folder holds what main does with the desktop: the windows and where they go, the menus, the file dialogs, and
// the protocol and lockdown that keep each page sandboxed and offline. This file opens the main window. The geometry is
// in placement.ts, which does not call Electron, so that it can be tested with any arrangement of displays.

import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import type { Clock } from '../clock';
import type { AppLanguage } from '../language';
import type { WindowPlace } from '../storage/schemas';
import type { Storage } from '../storage/storage';
import { keepLoaded, PAGE_OPTIONS, setIcon } from './page';
import { minimumSize, placeWindow, usableAreaOf } from './placement';
import { PAGE_URL } from './protocol';

const ICON_DELAY_MS = 600;

const fitted = (bounds: Rectangle | undefined): Rectangle =>
  placeWindow(bounds, usableAreaOf(screen.getPrimaryDisplay()), screen.getAllDisplays().map(usableAreaOf));

/** Moves the window back onto a screen when a display is unplugged or its scaling changes. */
function keepOnScreen(window: BrowserWindow): void {
  const refit = (): void => {
    if (window.isDestroyed()) return;
    const bounds = fitted(window.getBounds());
    const { width, height } = minimumSize(usableAreaOf(screen.getDisplayMatching(bounds)));
    window.setMinimumSize(width, height);
    if (window.isNormal()) window.setBounds(bounds);
  };
  screen.on('display-removed', refit);
  screen.on('display-metrics-changed', refit);
}

/**
 * Moves the window to its saved position. This is for an upgrade, which reads that position after the window has
 * opened.
 */
export function restorePlacement(window: BrowserWindow, { bounds, maximized }: WindowPlace): void {
  if (window.isDestroyed()) return;
  if (bounds) window.setBounds(fitted(bounds));
  if (maximized) window.maximize();
}

export function openMainWindow(storage: Storage, language: AppLanguage, clock: Clock): BrowserWindow {
  const place = storage.window.value;
  const bounds = fitted(place.bounds);
  const space = usableAreaOf(screen.getDisplayMatching(bounds));
  const least = minimumSize(space);
  nativeTheme.themeSource = 'dark';
  const window = new BrowserWindow({
    ...PAGE_OPTIONS,
    ...bounds,
    minWidth: least.width,
    minHeight: least.height,
    title: language.words.t('app.name'),
    show: false,
  });
  // Start loading before showing the window, so that the page's process starts while the system draws the window.
  keepLoaded(window, PAGE_URL, clock);
  window.show();
  // If the window needs the whole of a small screen, maximise it, so that the system makes space for the title bar.
  const fillsScreen = bounds.width === space.width && bounds.height === space.height;
  if (place.maximized || fillsScreen) window.maximize();
  keepOnScreen(window);
  // Set the icon later, so that it does not delay the page.
  setTimeout(() => setIcon(window), ICON_DELAY_MS);

  window.on('close', () =>
    storage.window.change({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }),
  );
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
