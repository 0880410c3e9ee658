import { BrowserWindow, screen, type Display } from 'electron';
import type { Clock } from '../clock';
import { keepLoaded, PAGE_OPTIONS } from './page';
import { minimumSize, placeProjector, roomOn } from './placement';
import { PROJECTOR_URL } from './protocol';

/** What a host's hands or clicker send. The rest, such as F11 and Alt+F4, stay with the window that has the focus. */
const HOSTS_KEYS = /^(\w|Space|Enter|PageUp|PageDown|Backspace|Left|Right|Up|Down)$/;

/** The window for the room. It never opens unasked. */
export class Projector {
  window: BrowserWindow | null = null;
  onChange: () => void = () => {};

  constructor(
    private readonly host: BrowserWindow,
    private readonly clock: Clock,
  ) {}

  get isOpen(): boolean {
    return this.window !== null;
  }

  open(title: string): void {
    if (this.window) return;
    const own = screen.getDisplayMatching(this.host.getBounds());
    const { display, bounds, fullscreen } = placeProjector(own, screen.getAllDisplays());
    const least = minimumSize(roomOn(display));
    const window = new BrowserWindow({
      ...PAGE_OPTIONS,
      ...bounds,
      minWidth: least.width,
      minHeight: least.height,
      title,
      autoHideMenuBar: true,
      show: false,
    });
    this.window = window;
    keepLoaded(window, PROJECTOR_URL, this.clock);
    window.showInactive();
    if (fullscreen) window.setFullScreen(true);
    this.passKeysOn(window);
    this.closeWithItsDisplay(window);
    window.on('closed', () => {
      this.window = null;
      this.onChange();
    });
    this.onChange();
  }

  close(): void {
    this.window?.destroy();
  }

  /** Dragging the window to its screen gives it the focus, and the clicker must still work. */
  private passKeysOn(window: BrowserWindow): void {
    window.webContents.on('before-input-event', (_event, { type, key, isAutoRepeat, control, meta, alt }) => {
      if (type !== 'keyDown' || isAutoRepeat || control || meta || alt) return;
      if (key === 'Escape') window.setFullScreen(false);
      const keyCode = key === ' ' ? 'Space' : key.replace('Arrow', '');
      if (!HOSTS_KEYS.test(keyCode)) return;
      this.host.focus();
      this.host.webContents.sendInputEvent({ type: 'keyDown', keyCode });
      this.host.webContents.sendInputEvent({ type: 'keyUp', keyCode });
    });
  }

  /** Or the system would lay it over the console when its cable is pulled. */
  private closeWithItsDisplay(window: BrowserWindow): void {
    const onRemoved = (_event: unknown, removed: Display): void => {
      const isCovering = screen.getAllDisplays().length === 1;
      if (isCovering || screen.getDisplayMatching(window.getBounds()).id === removed.id) window.destroy();
    };
    screen.on('display-removed', onRemoved);
    window.on('closed', () => screen.off('display-removed', onRemoved));
  }
}
