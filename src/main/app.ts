// The main process. It owns the stored data, the games and their secrets, and the windows only draw what it sends them.
// This file creates each part of main, hands it the other parts that it needs, and decides what happens when the app
// starts and quits. Calls from the windows come in through bridge/gateway.ts.

import path from 'node:path';
import { app, Menu, session } from 'electron';
import * as v from 'valibot';
import type { Source } from '../contract/calls';
import { ShowViews } from './bridge/show-views';
import { openGateway, push } from './bridge/gateway';
import { createHandlers } from './bridge/handlers';
import { Classes } from './classes/classes';
import type { Clock } from './clock';
import { LiveGames } from './games/live-games';
import { LiveShow } from './hosting/live-show';
import { AppLanguage, regionIn } from './language';
import { parseLaunchFlags, parsePhonesFlag } from './launch-flags';
import { openLogFolder, startLog } from './log/app-log';
import type { Log } from './log/log';
import { Decoder } from './media/decoder';
import { Media } from './media/media';
import { Library } from './packs/library';
import type { FixedAddress } from './phones/fixed-address';
import { Phones } from './phones/phones';
import { isOnlyInstance } from './single-instance';
import { Players } from './players/players';
import { Quiz } from './quiz/quiz';
import { allNames } from './storage/sql/players';
import { Storage } from './storage/storage';
import { BackupManager } from './maintenance/backup-manager';
import { runInWorker } from './maintenance/run-in-worker';
import { RecentlyDeleted } from './maintenance/recently-deleted';
import { Tasks } from './maintenance/tasks';
import { needsUpgrade, upgrade } from './maintenance/upgrade';
import { APP_FOLDER } from './window/app-folder';
import { lockDown } from './window/lockdown';
import { bringToFront, openMainWindow, restorePlacement } from './window/main-window';
import { contextMenuTemplate, menuTemplate } from './window/menu';
import { Projector } from './window/projector';
import { registerScheme, serveRenderer, warmUpProtocol } from './window/protocol';
import { confirmUnsavedClose } from './window/quitting';

const SecondLaunchSchema = v.object({ args: v.array(v.string()) });

function run(launch: Source | null, fixedAddress: FixedAddress | null, clock: Clock, log: Log): void {
  const folder = path.join(app.getPath('userData'), 'saves');
  const systemLanguages = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  const storage = new Storage(folder, clock, (error) => log.write('Saving failed', error));
  const region =
    app.commandLine.getSwitchValue('region') || app.getLocaleCountryCode() || regionIn(systemLanguages);
  const language = new AppLanguage(storage.settings, systemLanguages, region);
  const players = new Players(storage, language);
  const classes = new Classes(storage, players, language);
  log.names = () => storage.database.read(allNames);
  const tasks = new Tasks(storage, clock, runInWorker);
  const decoder = new Decoder((error) => log.write('Decoding a picture failed', error));
  const media = new Media(storage, clock, (bytes) => decoder.redraw(bytes));
  const parts = { storage, language, players, media, tasks };
  const recentlyDeleted = new RecentlyDeleted(parts);
  const backups = new BackupManager(parts, recentlyDeleted, (error) => log.write('A backup failed', error));
  const library = new Library(storage, language, new Quiz(parts, path.join(APP_FOLDER, 'out/quiz')));
  const games = new LiveGames(storage, players, library, clock);
  const hosted = new LiveShow(storage, clock);

  serveRenderer(session.defaultSession, (file) => media.read(file));
  const window = openMainWindow(storage, language, clock);
  const projector = new Projector(window, clock);
  const phones = new Phones({
    storage,
    language,
    hosted,
    clock,
    fixedAddress,
    pageFolder: path.join(APP_FOLDER, 'out/phone'),
    act: (work) => tasks.idle.then(() => storage.act(work)),
    readPicture: (file) => media.read(file),
    onError: (error) => log.write('Serving the phones failed', error),
  });
  const views = new ShowViews({ storage, language, players, hosted, projector, phones, window });
  phones.onChange = () => views.updateFromPhones();
  projector.onChange = () => {
    views.update();
    push(window, 'projector', { isOpen: projector.isOpen, hosted: views.forHost });
  };
  const applyLanguage = async (): Promise<void> => {
    await language.load();
    const template = menuTemplate(process.platform, language.words, {
      send: (command) => push(window, 'menu', command),
      openLogFolder: () => void openLogFolder(log),
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    push(window, 'language', language.choice);
  };
  const handlers = createHandlers(
    {
      window,
      ...parts,
      classes,
      library,
      backups,
      recentlyDeleted,
      games,
      hosted,
      projector,
      phones,
      views,
      clock,
      applyLanguage,
    },
    launch,
  );
  openGateway(window, handlers, { storage, tasks, projector }, log);
  storage.onNotices = (notices) => push(window, 'notices', notices);
  tasks.onChange = (task) => push(window, 'task', task);

  // The language is loaded after the window has opened, so that the page loads at the same time.
  void applyLanguage();
  setImmediate(warmUpProtocol);
  if (needsUpgrade(storage)) void upgrade(parts).then(() => restorePlacement(window, storage.window.value));
  else storage.save();
  storage.onOutsideChange = () => {
    void applyLanguage();
    push(window, 'changed', null);
  };
  void backups.lookForLostWork();
  backups.start();
  window.webContents.on('context-menu', (_event, clicked) => {
    const items = contextMenuTemplate(clicked, language.words);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
  window.webContents.on('render-process-gone', () => games.stopClock());
  window.on('close', () => games.stopClock());
  confirmUnsavedClose(window, storage, language);
  window.on('closed', () => app.quit());
  app.once('will-quit', () => phones.stop());
  // When Windows shuts down, it neither closes the window nor sends `will-quit`. If there is still something to save or
  // back up, ask Windows to wait while the app quits in the ordinary way.
  window.on('query-session-end', (event) => {
    games.stopClock();
    storage.save();
    if (storage.isSaved && !backups.isDue) return;
    event.preventDefault();
    setImmediate(() => app.quit());
  });
  app.once('will-quit', (event) => {
    storage.save();
    media.holds.releaseAll();
    // If a task has the files, quit at once. Its unfinished work is rolled back, as it would be after a kill.
    if (storage.isSuspended) return;
    event.preventDefault();
    // Release the lock, so that a launch during the backup opens its own window.
    app.releaseSingleInstanceLock();
    // Suspend saving, so that any damage that the backup finds is repaired in the next run, when the player can be
    // told.
    storage.suspend();
    void backups.backUp().then(() => app.exit());
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (window.isDestroyed()) return;
    bringToFront(window);
    const flags = v.is(SecondLaunchSchema, data) ? parseLaunchFlags(data.args) : null;
    if (flags?.ok && flags.value) push(window, 'launch', flags.value);
  });
}

function exitWith(badFlag: string): void {
  console.error(badFlag);
  app.exit(2);
}

/** Starts the app. Call this before Electron is ready, because the lockdown and the protocol must be set up by then. */
export function startApp(clock: Clock): void {
  const args = process.argv.slice(1);
  const [launch, phonesAt] = [parseLaunchFlags(args), parsePhonesFlag(args)];
  if (!launch.ok) return exitWith(launch.reason);
  if (!phonesAt.ok) return exitWith(phonesAt.reason);
  if (!isOnlyInstance(args)) return app.exit(0);

  const log = startLog(clock);
  // Without this, Electron would spend time building its default menu before ours replaces it.
  Menu.setApplicationMenu(null);
  // Linux has no voices without this switch. The speech server is not contacted until a page asks for the voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  lockDown();
  registerScheme();
  void app.whenReady().then(() => run(launch.value, phonesAt.value, clock, log));
}
