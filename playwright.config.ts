import { defineConfig } from '@playwright/test';
import { hasDisplay } from './src/launcher/linux.mjs';

export default defineConfig({
  testDir: 'e2e',
  // On a real display the windows share one keyboard focus and one clipboard. Otherwise each worker has a display of
  // its own. A test often waits for a frame or a disk, so three workers keep two cores busy.
  workers: hasDisplay ? 1 : 3,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
