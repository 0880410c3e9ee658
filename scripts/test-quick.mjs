import { main, run } from '../src/launcher/run.mjs';
import { installDependencies } from './project.mjs';

await main(() => {
  installDependencies('.');
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
});
