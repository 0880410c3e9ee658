import { Primetime } from '../e2e/primetime';
import { watchFrames } from './in-page';
import { elapsedMs } from './report';

/** Runs `work` with the app under Playwright, which can also run code in the main process. */
export async function withApp(folder, work) {
  const app = new Primetime(folder);
  await app.open();
  try {
    return await work(app);
  } finally {
    await app.quit();
  }
}

/**
 * Measures how long the work takes, the main process's peak memory, and the longest that it or the window was blocked.
 */
export async function watch({ app, page }, work) {
  await app.evaluate(() => {
    globalThis.delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 });
    globalThis.delays.enable();
  });
  await page.evaluate(watchFrames);
  const ms = await elapsedMs(work);
  const main = await app.evaluate(() => ({
    heldMs: globalThis.delays.max / 1e6,
    peakMb: process.resourceUsage().maxRSS / 1024,
  }));
  const frameMs = await page.evaluate(() => window.frameGaps.reduce((a, b) => Math.max(a, b), 0));
  return { ms, frameMs, ...main };
}
