import { runScript } from '../src/launcher/run.mjs';
import { buildCommandLine, install, prepareTests } from './project.mjs';
import { runUnitTests } from './unit-tests.mjs';

await runScript(async () => {
  install();
  await prepareTests();
  buildCommandLine();
  await runUnitTests({ withSlow: false, filters: process.argv.slice(2) });
});
