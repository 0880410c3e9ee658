import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const SLOW = '**/*.slow.test.ts';
const MAIN = 'src/main';
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };
// No test changes a module, so each worker loads the source once.
const shared = { ...limits, isolate: false };
/** These mount boards, switch the language or listen to the window, so each file needs a page of its own. */
const CHANGE_THE_PAGE = ['src/renderer/shows/**/*.test.ts', 'src/renderer/input/guards.test.ts'];
const inPage = { plugins: [svelte({ configFile: false })], resolve: { conditions: ['browser'] } };

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      // These two need `node:sqlite`: see scripts/unit-tests.mjs.
      { test: { ...shared, name: 'main', include: [`${MAIN}/**/*.test.ts`], exclude: [SLOW] } },
      { test: { ...limits, name: 'main-slow', include: [`${MAIN}/${SLOW}`] } },
      { test: { ...limits, name: 'slow', include: [`src/${SLOW}`], exclude: [MAIN] } },
      {
        test: {
          ...shared,
          name: 'node',
          include: ['{src,scripts}/**/*.test.ts'],
          exclude: [MAIN, 'src/renderer', '**/node_modules', SLOW],
        },
      },
      {
        ...inPage,
        test: {
          ...shared,
          name: 'renderer',
          include: ['src/renderer/**/*.test.ts'],
          exclude: CHANGE_THE_PAGE,
          environment: 'happy-dom',
        },
      },
      { ...inPage, test: { ...limits, name: 'page', include: CHANGE_THE_PAGE, environment: 'happy-dom' } },
    ],
  },
});
