// The main script of the bare browser in phone.ts.
const { app, BrowserWindow } = require('electron');

// A phone's scroll bars take no room.
app.commandLine.appendSwitch('enable-features', 'OverlayScrollbar');

// The browser outlives its windows, so that a test can close a phone and open another.
app.on('window-all-closed', () => {});

globalThis.openPhone = async ({ storage: partition, proxy }) => {
  await app.whenReady();
  // The windows lie on top of each other, and each must still count as visible. None takes the keyboard from the app.
  const webPreferences = { partition, backgroundThrottling: false, spellcheck: false };
  const window = new BrowserWindow({ width: 390, height: 760, show: false, webPreferences });
  window.showInactive();
  // Chromium would otherwise go round the proxy for a loopback address.
  if (proxy)
    await window.webContents.session.setProxy({ proxyRules: proxy, proxyBypassRules: '<-loopback>' });
  await window.loadURL('about:blank');
};

// A browser in another network namespace is driven through a pipe, which cannot reach this script.
if (app.commandLine.hasSwitch('remote-debugging-pipe')) void globalThis.openPhone({});
