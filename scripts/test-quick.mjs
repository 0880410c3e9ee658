import { ensureElectron } from '../src/launcher/electron.mjs';
import { main, run } from '../src/launcher/run.mjs';
import { installDependencies } from './project.mjs';

await main(async () => {
  installDependencies('.');
  // electron-store imports it, though no window opens.
  await ensureElectron();
  run(process.execPath, [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--project',
    '!slow',
    ...process.argv.slice(2),
  ]);
});
