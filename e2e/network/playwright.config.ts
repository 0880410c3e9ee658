import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.network.ts',
  outputDir: '../../test-results/network',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
