// The end-to-end tests drive the real Electron app with Playwright. Each test gets a `Primetime`, which launches the
// app on a temporary data folder, and the test fails if a page logs an error. This class controls the process and its
// windows. Its base class, in screens.ts, finds controls by role and name and plays as a person would.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { hasDisplay } from '../src/launcher/linux.mjs';
import { startOwnDisplay } from './own-display';
import { Screens } from './screens';
import { latestOpenGame } from './database';

export { expect };

/** A virtual display has no GPU, and looking for one slows every launch. */
const DISPLAY_FLAGS = hasDisplay ? [] : ['--disable-gpu'];

/** The real app, with its own data folder, which is kept across restarts. */
export class Primetime extends Screens {
  errors = [];
  app = null;
  /** The page of the projector's window, once a test has opened it. */
  projector = null;
  entry = '.';
  areBeatsHeld = false;
  /** These flags make the app use English on any computer. */
  languageFlags = ['--lang=en'];
  /** The computer's region, which decides a new install's money. */
  country = 'HK';
  /** Without speech, a test starts no speech server, and says nothing aloud on a developer's computer. */
  speechFlags = ['--disable-blink-features=ScriptedSpeechSynthesis'];
  /** No test may listen on the computer's real network. A later flag takes this one's place. */
  phoneFlags = ['--phones-at=127.0.0.1:0'];

  constructor(folder = fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-'))) {
    super();
    this.folder = folder;
    this.saves = path.join(folder, 'saves');
  }

  get pages() {
    return this.projector ? [this.page, this.projector] : [this.page];
  }

  async openProjector() {
    [this.projector] = await Promise.all([
      this.app.waitForEvent('window'),
      this.button('Open projector').click(),
    ]);
    await this.projector.getByRole('main').waitFor();
    await this.button('Close projector').waitFor();
  }

  async closeProjector() {
    await this.collectErrors(this.projector);
    this.projector = null;
    await this.button('Close projector').click();
    await this.button('Open projector').waitFor();
  }

  /** Call this before launching. The main process's clock then stands still until `setClock` or `spend` moves it. */
  useOwnClock() {
    this.entry = 'e2e/own-clock.cjs';
  }

  /** Starts the app, but does not wait for its first screen. */
  async open(args = [], env = {}) {
    this.app = await _electron.launch({
      args: [
        this.entry,
        `--user-data-dir=${this.folder}`,
        ...this.languageFlags,
        `--region=${this.country}`,
        ...this.speechFlags,
        ...DISPLAY_FLAGS,
        ...this.phoneFlags,
        ...args,
      ],
      env: { ...process.env, ...env },
    });
    this.page = await this.app.firstWindow();
    this.projector = null;
  }

  async launch(args, env) {
    await this.open(args, env);
    await this.page.getByRole('main').waitFor();
  }

  /** Launches at the Quick pace, which has no pauses for suspense. */
  async launchQuick(args = [], env = {}) {
    fs.mkdirSync(this.saves, { recursive: true });
    fs.writeFileSync(path.join(this.saves, 'settings.json'), JSON.stringify({ format: 3, pace: 'quick' }));
    await this.launch(args, env);
  }

  /** Playwright keeps a page's messages from its start, so errors during loading count too. */
  async collectErrors(page = this.page) {
    const messages = await page.consoleMessages().catch(() => []);
    this.errors.push(
      ...messages.filter((message) => message.type() === 'error').map((message) => message.text()),
    );
    this.errors.push(...(await page.pageErrors().catch(() => [])).map(String));
    if (page === this.page && this.projector) await this.collectErrors(this.projector);
  }

  async quit({ backsUp = true } = {}) {
    await this.collectErrors();
    if (!backsUp) await this.app.evaluate(({ app }) => void app.removeAllListeners('will-quit'));
    await this.app.close();
    this.app = null;
  }

  async kill() {
    await this.collectErrors();
    // Ask the main process for its id, because on Windows Playwright's child process is a shell.
    const pid = await this.app.evaluate(() => process.pid);
    const closed = this.app.waitForEvent('close');
    process.kill(pid, 'SIGKILL');
    await closed;
    this.app = null;
  }

  async restart({ meanwhile = () => {} } = {}) {
    await this.quit();
    meanwhile();
    await this.launch();
  }

  /** Resizes the page and not the window, because Windows and macOS keep a window within the screen. */
  async resize(width, height, page = this.page) {
    await page.setViewportSize({ width, height });
    await this.laidOut(page, { width, height });
  }

  /** Waits until the page has the size or the language that is `awaited`, if any, and has fitted its text. */
  laidOut(page = this.page, awaited = {}) {
    return page.evaluate(async ({ width, height, tag = '' }) => {
      // A new ResizeObserver is called last, after the page's own observers have fitted their text.
      const fitted = () =>
        new Promise((done) =>
          new ResizeObserver((_entries, observer) => done(observer.disconnect())).observe(document.body),
        );
      const hasChanged = () =>
        document.documentElement.lang.startsWith(tag) &&
        (!width || (innerWidth === width && innerHeight === height));
      // A test may have stopped the page's timers and frame callbacks, but messages still arrive.
      const nextTask = () =>
        new Promise((done) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => done(port1.close());
          port2.postMessage(null);
        });
      while (!hasChanged()) await fitted().then(nextTask);
      do await document.fonts.ready.then(fitted);
      while (document.fonts.status === 'loading');
    }, awaited);
  }

  inWindow(method, ...args) {
    return this.app.evaluate(
      ({ BrowserWindow }, [method, args]) => BrowserWindow.getAllWindows()[0][method](...args),
      [method, args],
    );
  }

  menu(label) {
    return this.app.evaluate(({ Menu }, label) => {
      const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
      items.find((item) => item.label === label).click();
    }, label);
  }

  async setPace(pace) {
    if (this.areBeatsHeld) await this.page.clock.resume();
    this.areBeatsHeld = false;
    await this.menu('Settings…');
    await this.choose(pace);
    await this.press('Escape');
  }

  /** Sets the Show pace and stops the page's clock, so that each pause for suspense lasts until the test skips it. */
  async holdBeats() {
    await this.setPace('Show: with suspense');
    // axe needs a timer that still runs.
    await this.page.evaluate(() => void (window.realSetTimeout ??= setTimeout.bind(window)));
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
    this.areBeatsHeld = true;
  }

  /** Changes the language without leaving the current screen. */
  async setLanguage(language) {
    await this.call('changeSettings', { language });
    // The pseudo-language uses the Greek locale to format numbers.
    const tag = language === 'en-XA' ? 'el' : language;
    await Promise.all(this.pages.map((page) => this.laidOut(page, { tag })));
  }

  /**
   * Moves the main process's elapsed time forward. It first makes a call, so that all earlier calls have been handled.
   */
  async spend(ms) {
    await this.call('lobby');
    await this.app.evaluate((_electron, ms) => (globalThis.time.elapsed += ms), ms);
  }

  setClock(isoTime, zone = 'UTC') {
    return this.app.evaluate(
      ({ BrowserWindow }, [now, zone]) => {
        process.env.TZ = zone;
        globalThis.time.now = now;
        return BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
          'dispatchEvent(new Event("focus"))',
        );
      },
      [Date.parse(isoTime), zone],
    );
  }

  /** Makes the file dialogs return this file. Playwright cannot operate the system's own dialogs. */
  answerFileDialogs(file) {
    return this.app.evaluate(({ dialog }, filePath) => {
      const answering =
        (answer) =>
        async (_window, { defaultPath }) => {
          globalThis.offeredPath = defaultPath;
          return { canceled: false, ...answer };
        };
      dialog.showSaveDialog = answering({ filePath });
      dialog.showOpenDialog = answering({ filePaths: [filePath] });
    }, file);
  }

  /** Imports the file that was given to `answerFileDialogs`, without changing any choice in the preview. */
  async importData() {
    const preview = await this.call('previewImport', {});
    return preview.ok ? this.call('importData', {}) : preview;
  }

  /** Imports a file from the Questions screen, and stops at the preview. */
  async chooseFile(name, contents) {
    const file = path.join(this.folder, name);
    fs.writeFileSync(file, contents);
    await this.answerFileDialogs(file);
    await this.button('Import a file…').click();
    await this.region('How it was read').waitFor();
  }

  /**
   * Makes the dialog that asks before quitting return this button. Its question is saved as `asked` in the main
   * process.
   */
  answerQuitQuestion(button) {
    return this.app.evaluate(({ dialog }, button) => {
      dialog.showMessageBox = async (_window, question) => {
        globalThis.asked = question;
        return { response: question.buttons.indexOf(button) };
      };
    }, button);
  }

  /** The default path of the latest file dialog. */
  offeredPath() {
    return this.app.evaluate(() => globalThis.offeredPath);
  }

  async copyResult() {
    await this.button('Copy').click();
    await this.button('Copied').waitFor();
    return (await this.app.evaluate(({ clipboard }) => clipboard.readText())).replaceAll('\r', '');
  }

  call(name, request) {
    return this.page.evaluate(([name, request]) => window.api.call(name, request), [name, request]);
  }

  /** The latest unfinished game as it is stored, including what is hidden from the player. */
  get openGame() {
    return latestOpenGame(this.saves);
  }

  async dispose() {
    // Skip the backup that the app makes when it quits, because the folder is about to be removed.
    if (this.app) await this.quit({ backsUp: false });
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, use) => {
      const stop = hasDisplay ? null : await startOwnDisplay();
      await use();
      stop?.();
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  primetime: async ({}, use) => {
    const primetime = new Primetime();
    await use(primetime);
    await primetime.dispose();
    expect(primetime.errors, 'console errors').toEqual([]);
  },
});
