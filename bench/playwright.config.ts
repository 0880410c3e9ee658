import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../test-results',
  workers: 1,
  // Long enough for the slowest, so that one that no longer matches a screen fails and lets the others run.
  timeout: 900_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
});
