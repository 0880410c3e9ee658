import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: process.env.PRIMETIME_PICTURES === undefined ? '*.spec.ts' : 'screens.spec.ts',
  // Playwright empties this folder, and a run that takes only some screens must leave the others.
  outputDir: '../test-results/pictures',
  timeout: 600_000,
});
