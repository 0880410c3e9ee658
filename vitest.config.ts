import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const SLOW = '**/*.slow.test.ts';
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    globalSetup: 'scripts/build-for-tests.mjs',
    maxWorkers: availableParallelism(),
    projects: [
      { test: { ...limits, name: 'slow', include: [`src/${SLOW}`] } },
      {
        test: {
          ...limits,
          name: 'node',
          // No test changes a module, so each worker loads the source once.
          isolate: false,
          include: ['{src,scripts}/**/*.test.ts'],
          exclude: ['src/renderer', '**/node_modules', SLOW],
        },
      },
      {
        plugins: [svelte({ configFile: false })],
        resolve: { conditions: ['browser'] },
        test: {
          ...limits,
          name: 'renderer',
          include: ['src/renderer/**/*.test.ts'],
          environment: 'happy-dom',
        },
      },
    ],
  },
});
