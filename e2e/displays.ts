// The tests have one real display. These functions fake more in the main process, to its left and right.

const IDS = { left: 101, right: 102 };

export function plugIn(primetime, ...sides) {
  return primetime.app.evaluate(
    ({ app, BrowserWindow, screen }, added) => {
      const own = screen.getPrimaryDisplay();
      if (!globalThis.displays) {
        globalThis.displays = [own];
        screen.getAllDisplays = () => globalThis.displays;
        screen.getDisplayMatching = ({ x, width }) =>
          globalThis.displays.find(
            ({ bounds }) => Math.abs(x + width / 2 - bounds.x - bounds.width / 2) < bounds.width / 2,
          ) ?? own;
        // Fake full screen too, because the system would move a full-screen window back to the real display.
        const stayPut = (window) => (window.setFullScreen = (isFull) => (window.isFull = isFull));
        BrowserWindow.getAllWindows().forEach(stayPut);
        app.on('browser-window-created', (_event, window) => stayPut(window));
      }
      for (const [side, id] of added) {
        const bounds = { x: side === 'left' ? -1024 : own.bounds.width, y: 0, width: 1024, height: 600 };
        const display = { ...own, id, label: `EPSON ${id}`, bounds, workArea: bounds };
        globalThis.displays = [...globalThis.displays, display];
        screen.emit('display-added', {}, display);
      }
    },
    sides.map((side) => [side, IDS[side]]),
  );
}

export function unplug(primetime, ...sides) {
  return primetime.app.evaluate(
    ({ screen }, ids) => {
      for (const removed of globalThis.displays.filter(({ id }) => ids.includes(id))) {
        globalThis.displays = globalThis.displays.filter((display) => display !== removed);
        screen.emit('display-removed', {}, removed);
      }
    },
    sides.map((side) => IDS[side]),
  );
}

/** The side whose display the projector's window fills, or undefined. */
export async function sideFilled(primetime) {
  const id = await primetime.app.evaluate(({ BrowserWindow, screen }) => {
    const window = BrowserWindow.getAllWindows().find(({ isFull }) => isFull);
    return window && screen.getDisplayMatching(window.getBounds()).id;
  });
  return Object.keys(IDS).find((side) => IDS[side] === id);
}
