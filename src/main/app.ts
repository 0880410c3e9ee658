import path from 'node:path';
import { app, Menu } from 'electron';
import * as v from 'valibot';
import type { Source } from '../contract/calls';
import { ShowViews } from './bridge/show-views';
import { openGateway, push } from './bridge/gateway';
import { createHandlers } from './bridge/handlers';
import type { Clock } from './clock';
import { LiveGames } from './games/live-games';
import { LiveShow } from './hosting/live-show';
import { parseLaunchFlags } from './launch-flags';
import { openLogFolder, startLog } from './log/app-log';
import type { Log } from './log/log';
import { Library } from './packs/library';
import { isOnlyInstance } from './single-instance';
import { Players } from './storage/players';
import { allNames } from './storage/sql/players';
import { Storage } from './storage/storage';
import { BackupKeeper } from './upkeep/backup-keeper';
import { runInWorker } from './upkeep/in-worker';
import { RecentlyDeleted } from './upkeep/recently-deleted';
import { Tasks } from './upkeep/tasks';
import { needsUpgrade, upgrade } from './upkeep/upgrade';
import { lockDown } from './window/lockdown';
import { bringToFront, openMainWindow, returnToPlace } from './window/main-window';
import { contextMenuTemplate, menuTemplate } from './window/menu';
import { Projector } from './window/projector';
import { registerScheme, serveRenderer } from './window/protocol';
import { guardUnsaved } from './window/quitting';

const SecondLaunchSchema = v.object({ args: v.array(v.string()) });

function run(launch: Source | null, clock: Clock, log: Log): void {
  const folder = path.join(app.getPath('userData'), 'saves');
  const languages = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  const storage = new Storage(folder, clock, (error) => log.write('Saving failed', error), languages);
  const players = new Players(storage);
  log.names = () => storage.database.read(allNames);
  const tasks = new Tasks(storage, clock, runInWorker);
  const bin = new RecentlyDeleted({ storage, players, tasks });
  const backups = new BackupKeeper(storage, tasks, bin, (error) => log.write('A backup failed', error));
  const library = new Library(storage);
  const games = new LiveGames(storage, players, library, clock);
  const hosted = new LiveShow(storage, clock);

  serveRenderer();
  const window = openMainWindow(storage, clock);
  const projector = new Projector(window, clock);
  const views = new ShowViews({ storage, players, hosted, projector });
  projector.onChange = () => {
    views.update();
    push(window, 'projector', { isOpen: projector.isOpen, hosted: views.forHost });
  };
  const speak = async (): Promise<void> => {
    await storage.loadWords();
    const template = menuTemplate(process.platform, storage.words, {
      send: (command) => push(window, 'menu', command),
      openLogFolder: () => void openLogFolder(log),
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    push(window, 'voice', storage.voice);
  };
  const handlers = createHandlers(
    {
      window,
      storage,
      players,
      library,
      tasks,
      backups,
      bin,
      games,
      hosted,
      projector,
      views,
      clock,
      speak,
    },
    launch,
  );
  openGateway(window, handlers, { storage, tasks, projector }, log);
  storage.onNotices = (notices) => push(window, 'notices', notices);
  tasks.onChange = (task) => push(window, 'task', task);

  // After the window, so that the page is loading meanwhile.
  void speak();
  if (needsUpgrade(storage))
    void upgrade(storage, tasks).then(() => returnToPlace(window, storage.window.value));
  else storage.save();
  storage.onOutsideChange = () => {
    void speak();
    push(window, 'changed', null);
  };
  void backups.lookForLostWork();
  backups.start();
  window.webContents.on('context-menu', (_event, clicked) => {
    const items = contextMenuTemplate(clicked, storage.words);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
  window.webContents.on('render-process-gone', () => games.stopClock());
  window.on('close', () => games.stopClock());
  guardUnsaved(window, storage);
  window.on('closed', () => app.quit());
  // Windows shuts down without closing the window or sending `will-quit`. If there is anything left to do, it is asked
  // to wait while the app quits in the ordinary way.
  window.on('query-session-end', (event) => {
    games.stopClock();
    storage.save();
    if (storage.isSaved && !backups.isDue) return;
    event.preventDefault();
    setImmediate(() => app.quit());
  });
  app.once('will-quit', (event) => {
    storage.save();
    // Whatever a task has not finished is undone, as it would be after a kill.
    if (storage.isLent) return;
    event.preventDefault();
    // So that a launch during the backup gets a window of its own.
    app.releaseSingleInstanceLock();
    // Damage that the backup finds waits for the next run, where the player can be told.
    storage.lend();
    void backups.backUp().then(() => app.exit());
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
