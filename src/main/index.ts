import path from 'node:path';
import { app, Menu } from 'electron';
import * as v from 'valibot';
import type { Source } from '../preload/contract';
import { openGateway, push } from './gateway';
import { createHandlers } from './handlers';
import { parseLaunchFlags } from './launch-flags';
import { LiveGames } from './live-games';
import { Players } from './players';
import { isOnlyInstance } from './single-instance';
import { Storage } from './storage/storage';
import { lockDown } from './window/lockdown';
import { bringToFront, openMainWindow } from './window/main-window';
import { menuTemplate } from './window/menu';
import { registerScheme, serveRenderer } from './window/protocol';

const SecondLaunchSchema = v.object({ args: v.array(v.string()) });

function run(launch: Source | null): void {
  const storage = new Storage(path.join(app.getPath('userData'), 'saves'));
  const players = new Players(storage);
  const games = new LiveGames(storage, players);

  serveRenderer();
  const window = openMainWindow(storage);
  openGateway(window, createHandlers({ window, storage, players, games }, launch), () => storage.save());
  storage.onNotices = (notices) => push(window, 'notices', notices);

  // After the window, so that the page is loading meanwhile.
  const menu = menuTemplate(process.platform, (command) => push(window, 'menu', command));
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));
  window.webContents.on('render-process-gone', () => games.stopClock());
  window.on('closed', () => {
    games.leave();
    storage.save();
    app.quit();
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (window.isDestroyed()) return;
    bringToFront(window);
    const flags = v.is(SecondLaunchSchema, data) ? parseLaunchFlags(data.args) : null;
    if (flags?.ok && flags.value) push(window, 'launch', flags.value);
  });
}

const args = process.argv.slice(1);
const launch = parseLaunchFlags(args);
if (!launch.ok) {
  console.error(launch.reason);
  app.exit(2);
} else if (isOnlyInstance(args)) {
  // On Linux the menu bar follows GTK, and would be a white strip above the stage.
  process.env.GTK_THEME ??= 'Adwaita:dark';
  // Or Electron would build its default menu first.
  Menu.setApplicationMenu(null);
  // A few short tones need no process of their own, and so small a page needs no optimising compiler or large heap.
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=1 --no-opt --no-maglev');
  lockDown();
  registerScheme();
  void app.whenReady().then(() => run(launch.value));
} else {
  app.exit(0);
}
