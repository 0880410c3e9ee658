import { BrowserWindow, screen, type Display } from 'electron';
import type { DisplayChoice } from '../../contract/hosting';
import type { Clock } from '../clock';
import { keepLoaded, PAGE_OPTIONS, setIcon } from './page';
import { displaysBeside, minimumSize, usableAreaOf, sideOf, windowedBounds } from './placement';
import { PROJECTOR_URL } from './protocol';
import { canPlaceWindows } from './wayland';

/**
 * The keys that a host presses or a clicker sends. Other keys, such as F11 and Alt+F4, stay with the window that has
 * the focus.
 */
const HOSTS_KEYS = /^([\w.,/-]|Space|Enter|Escape|PageUp|PageDown|Backspace|Left|Right|Up|Down)$/;

const displayOf = (window: BrowserWindow): Display => screen.getDisplayMatching(window.getBounds());

/**
 * The window that the room sees, which opens only when the host asks. This class also decides whether the host's window
 * is private. A laptop that mirrors its screen reports one display, and then only the host knows what the room can see.
 */
export class Projector {
  window: BrowserWindow | null = null;
  /** Whether the host's window may show answers and offers. */
  isConsolePrivate = false;
  /** Called when the window opens or closes, and when `isConsolePrivate` changes. */
  onChange: () => void = () => {};
  private isConfirmedPrivate = false;
  /** The display that the window was last on. The system cannot say this once that display has gone. */
  private displayId: number | null = null;

  constructor(
    private readonly host: BrowserWindow,
    private readonly clock: Clock,
  ) {
    host.on('move', () => this.updatePrivacy());
    screen.on('display-added', () => this.onDisplayAdded());
    screen.on('display-removed', (_event, removed) => this.onDisplayRemoved(removed));
    screen.on('display-metrics-changed', () => this.updatePrivacy());
  }

  get isOpen(): boolean {
    return this.window !== null;
  }

  /** The displays that the window could fill. */
  get choices(): DisplayChoice[] {
    const own = displayOf(this.host);
    return this.otherDisplays.map(({ id, label, bounds, scaleFactor }) => ({
      id,
      name: label,
      side: sideOf(bounds, own.bounds),
      width: Math.round(bounds.width * scaleFactor),
      height: Math.round(bounds.height * scaleFactor),
    }));
  }

  /**
   * Opens the window, filling the chosen display or else any other. With no other display, it opens a small window to
   * be dragged.
   */
  open(title: string, displayId?: number): void {
    if (this.window) return;
    const others = this.otherDisplays;
    const target = others.find(({ id }) => id === displayId) ?? others[0];
    const display = target ?? displayOf(this.host);
    const least = minimumSize(usableAreaOf(display));
    const window = new BrowserWindow({
      ...PAGE_OPTIONS,
      ...(target?.bounds ?? windowedBounds(display)),
      minWidth: least.width,
      minHeight: least.height,
      title,
      autoHideMenuBar: true,
      show: false,
    });
    this.window = window;
    this.displayId = display.id;
    keepLoaded(window, PROJECTOR_URL, this.clock);
    setIcon(window);
    window.showInactive();
    if (target) window.setFullScreen(true);
    this.passKeysOn(window);
    window.on('move', () => this.onMoved(window));
    window.on('closed', () => {
      this.window = null;
      this.isConsolePrivate = this.isConfirmedPrivate = false;
      this.onChange();
    });
    this.isConsolePrivate = this.isOnOtherDisplay;
    this.onChange();
  }

  close(): void {
    this.window?.destroy();
  }

  /**
   * Records that the host says the room cannot see the console. This lasts until the window closes or a display is
   * added.
   */
  confirmPrivate(): void {
    this.isConfirmedPrivate = this.isOpen;
    this.updatePrivacy();
  }

  private get otherDisplays(): Display[] {
    return canPlaceWindows() ? displaysBeside(displayOf(this.host), screen.getAllDisplays()) : [];
  }

  private get isOnOtherDisplay(): boolean {
    const current = this.window && displayOf(this.window);
    return this.otherDisplays.some(({ id }) => id === current?.id);
  }

  private updatePrivacy(): void {
    if (!this.window || this.host.isDestroyed()) return;
    const isPrivate = this.isConfirmedPrivate || this.isOnOtherDisplay;
    if (isPrivate === this.isConsolePrivate) return;
    this.isConsolePrivate = isPrivate;
    this.onChange();
  }

  private onMoved(window: BrowserWindow): void {
    // If the window's display has gone, the system moved the window. Keep the old id, which `onDisplayRemoved` is about
    // to check.
    if (screen.getAllDisplays().some(({ id }) => id === this.displayId))
      this.displayId = displayOf(window).id;
    this.updatePrivacy();
  }

  /**
   * Moves the window to a new display. The host may have opened the window first and extended the desktop afterwards.
   */
  private onDisplayAdded(): void {
    const { window } = this;
    if (!window) return;
    const [target] = this.otherDisplays;
    if (target && !this.isOnOtherDisplay) {
      window.setBounds(target.bounds);
      window.setFullScreen(true);
    }
    this.isConfirmedPrivate = false;
    this.updatePrivacy();
  }

  /** Closes the window when its display is unplugged. Otherwise the system moves it on top of the console. */
  private onDisplayRemoved(removed: Display): void {
    if (!this.window) return;
    if (removed.id === this.displayId || !this.isOnOtherDisplay) this.close();
  }

  /**
   * Forwards the host's keys to the host's window. Dragging this window gives it the focus, and the clicker must still
   * work.
   */
  private passKeysOn(window: BrowserWindow): void {
    window.webContents.on('before-input-event', (event, input) => {
      const { type, key, code, isAutoRepeat, control, meta, alt } = input;
      if (type !== 'keyDown' || isAutoRepeat || control || meta || alt) return;
      const keyCode = code === 'Period' ? '.' : key === ' ' ? 'Space' : key.replace('Arrow', '');
      if (!HOSTS_KEYS.test(keyCode)) return;
      // A Mac leaves full screen on an Esc that nothing has used, and a clicker's start button sends Esc.
      event.preventDefault();
      this.host.focus();
      this.host.webContents.sendInputEvent({ type: 'keyDown', keyCode });
      this.host.webContents.sendInputEvent({ type: 'keyUp', keyCode });
    });
  }
}
