import path from 'node:path';
import { app, Menu } from 'electron';
import * as v from 'valibot';
import type { Source } from '../contract/calls';
import { openGateway, push } from './bridge/gateway';
import { createHandlers } from './bridge/handlers';
import type { Clock } from './clock';
import { LiveGames } from './games/live-games';
import { parseLaunchFlags } from './launch-flags';
import { openLogFolder, startLog } from './log/app-log';
import type { Log } from './log/log';
import { isOnlyInstance } from './single-instance';
import { Players } from './storage/players';
import { Storage } from './storage/storage';
import { lockDown } from './window/lockdown';
import { bringToFront, openMainWindow } from './window/main-window';
import { contextMenuTemplate, menuTemplate } from './window/menu';
import { registerScheme, serveRenderer } from './window/protocol';

const SecondLaunchSchema = v.object({ args: v.array(v.string()) });

function run(launch: Source | null, clock: Clock, log: Log): void {
  const folder = path.join(app.getPath('userData'), 'saves');
  const storage = new Storage(folder, (error) => log.write('Saving failed', error));
  log.names = () => storage.players.all().map(({ name }) => name);
  const players = new Players(storage);
  const games = new LiveGames(storage, players, clock);

  serveRenderer();
  const window = openMainWindow(storage, clock);
  const showMenu = (): void => {
    const template = menuTemplate(process.platform, storage.words, {
      send: (command) => push(window, 'menu', command),
      openLogFolder: () => void openLogFolder(log),
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  };
  const onLanguage = (): void => {
    showMenu();
    push(window, 'language', players.settings.language);
  };
  const handlers = createHandlers({ window, storage, players, games, clock, onLanguage }, launch);
  openGateway(window, handlers, () => storage.save(), log);
  storage.onNotices = (notices) => push(window, 'notices', notices);

  // After the window, so that the page is loading meanwhile.
  showMenu();
  window.webContents.on('context-menu', (_event, clicked) => {
    const items = contextMenuTemplate(clicked, storage.words);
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

/** Must run before Electron is ready. */
export function startApp(clock: Clock): void {
  const args = process.argv.slice(1);
  const launch = parseLaunchFlags(args);
  if (!launch.ok) {
    console.error(launch.reason);
    return app.exit(2);
  }
  if (!isOnlyInstance(args)) return app.exit(0);

  const log = startLog(clock);
  // Or Electron would build its default menu first.
  Menu.setApplicationMenu(null);
  lockDown();
  registerScheme();
  void app.whenReady().then(() => run(launch.value, clock, log));
}
