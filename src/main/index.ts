import path from 'node:path';
import { app, Menu } from 'electron';
import * as v from 'valibot';
import type { Source } from '../preload/contract';
import { openGateway, push } from './gateway';
import { createHandlers } from './handlers';
import { parseLaunchFlags } from './launch-flags';
import { LiveGames } from './live-games';
import { openLogFolder, startLog } from './log/app-log';
import type { Log } from './log/log';
import { Players } from './players';
import { isOnlyInstance } from './single-instance';
import { Storage } from './storage/storage';
import { lockDown } from './window/lockdown';
import { bringToFront, openMainWindow } from './window/main-window';
import { contextMenuTemplate, menuTemplate } from './window/menu';
import { registerScheme, serveRenderer } from './window/protocol';

const SecondLaunchSchema = v.object({ args: v.array(v.string()) });

function run(launch: Source | null, log: Log): void {
  const storage = new Storage(path.join(app.getPath('userData'), 'saves'), (error) =>
    log.write('Saving failed', error),
  );
  log.names = () => storage.players.all().map(({ name }) => name);
  const players = new Players(storage);
  const games = new LiveGames(storage, players);

  serveRenderer();
  const window = openMainWindow(storage);
  openGateway(window, createHandlers({ window, storage, players, games }, launch), () => storage.save(), log);
  storage.onNotices = (notices) => push(window, 'notices', notices);

  // After the window, so that the page is loading meanwhile.
  const menu = menuTemplate(process.platform, {
    send: (command) => push(window, 'menu', command),
    openLogFolder: () => void openLogFolder(log),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));
  window.webContents.on('context-menu', (_event, clicked) => {
    const items = contextMenuTemplate(clicked);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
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
  const log = startLog();
  // Or Electron would build its default menu first.
  Menu.setApplicationMenu(null);
  lockDown();
  registerScheme();
  void app.whenReady().then(() => run(launch.value, log));
} else {
  app.exit(0);
}
