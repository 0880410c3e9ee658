import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { latestOpenGame } from '../e2e/database';
import { Screens } from '../e2e/screens';
import { ensureElectron } from '../src/launcher/electron.mjs';
import { sandboxFlags } from '../src/launcher/linux.mjs';
import { watchFrames } from './in-page';
import { median } from './report';

export const BARE = 'bench/bare';
export const TWO_BARE = [BARE, '--two'];
export const PRIMETIME = '.';

const folders = [];
process.on('exit', () => folders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

export function newFolder() {
  folders.push(fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-bench-')));
  return folders.at(-1);
}

/** A process or a thread can end between being listed and being read. */
function unlessEnded(read) {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(error.code)) return [];
    throw error;
  }
}

/**
 * An app that is started as a user would start it. The debugger attaches later, so that it does not slow the launch.
 */
export class RunningApp extends Screens {
  static async during(entry, folder, work) {
    const [app, electron] = [new RunningApp(), await ensureElectron()];
    const portFile = path.join(folder, 'DevToolsActivePort');
    fs.rmSync(portFile, { force: true });
    app.folder = folder;
    app.spawnedAt = Date.now();
    const flags = [
      entry,
      `--user-data-dir=${folder}`,
      '--remote-debugging-port=0',
      '--lang=en',
      '--region=HK',
      '--phones-at=127.0.0.1:0',
      '--disable-blink-features=ScriptedSpeechSynthesis',
      sandboxFlags,
    ].flat();
    app.process = spawn(electron, flags, { stdio: 'ignore' });
    const exited = once(app.process, 'exit');
    // A benchmark that times out never reaches `finally`, and its app would slow all that follow.
    const stop = () => app.process.kill();
    process.once('exit', stop);
    try {
      await pause(2000);
      await expect.poll(() => fs.existsSync(portFile)).toBe(true);
      const browser = await chromium.connectOverCDP(
        `http://127.0.0.1:${parseInt(fs.readFileSync(portFile, 'utf8'))}`,
      );
      [app.page] = browser.contexts()[0].pages();
      return await work(app);
    } finally {
      process.off('exit', stop);
      stop();
      await exited;
    }
  }

  get saves() {
    return path.join(this.folder, 'saves');
  }

  call(name, request) {
    return this.page.evaluate(([name, request]) => window.api.call(name, request), [name, request]);
  }

  get openGame() {
    return latestOpenGame(this.saves);
  }

  /**
   * The time from starting the process to the first paint. Primetime paints nothing until Home is complete and usable.
   */
  async launchMs() {
    const painted = await this.page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      return paint && performance.timeOrigin + paint.startTime;
    });
    return (await painted.jsonValue()) - this.spawnedAt;
  }

  /** Reads one file in /proc for the app and for each of its descendants. This works only on Linux. */
  procFiles(name, pid = this.process.pid) {
    const read = (file) => fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
    const children = unlessEnded(() => fs.readdirSync(`/proc/${pid}/task`)).flatMap((task) =>
      unlessEnded(() => read(`task/${task}/children`).match(/\d+/g) ?? []),
    );
    return [...unlessEnded(() => [read(name)]), ...children.flatMap((child) => this.procFiles(name, child))];
  }

  pssMb() {
    return (
      this.procFiles('smaps_rollup').reduce((sum, text) => sum + Number(/^Pss:\s+(\d+)/m.exec(text)[1]), 0) /
      1024
    );
  }

  cpuMs() {
    const ticks = this.procFiles('stat').flatMap((text) => text.split(') ').at(-1).split(' ').slice(11, 13));
    return ticks.reduce((sum, count) => sum + Number(count) * 10, 0);
  }
}

let frame;

/** The display's time for one frame. It is measured once in a run. */
export const frameMs = () =>
  (frame ??= RunningApp.during(BARE, newFolder(), async ({ page }) => {
    await page.evaluate(watchFrames);
    await pause(1000);
    return median(await page.evaluate(() => window.frameGaps));
  }));
