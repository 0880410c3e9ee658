import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // The windows share one display, and with it one keyboard focus and one clipboard.
  workers: 1,
  projects: [
    { name: 'tours', testMatch: 'access.spec.ts', fullyParallel: true },
    { name: 'app', testIgnore: 'access.spec.ts' },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
