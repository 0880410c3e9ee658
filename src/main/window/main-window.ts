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

/** A projector is unplugged, or the scaling is changed, under an open window. */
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

/** For a place that was read only after the window had opened. */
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
  // First, so that the page's process starts while the system puts the window up.
  keepLoaded(window, PAGE_URL, clock);
  window.show();
  // A window that needs all of a small screen leaves it to the system to make space for the title bar.
  const fillsScreen = bounds.width === space.width && bounds.height === space.height;
  if (place.maximized || fillsScreen) window.maximize();
  keepOnScreen(window);
  // The icon can wait until the page is up.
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
