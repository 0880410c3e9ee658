import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../test-results',
  workers: 1,
  timeout: 0,
  expect: { timeout: 20_000 },
});
