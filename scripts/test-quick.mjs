import { main } from '../src/launcher/run.mjs';
import { buildCommandLine, install, prepareDesktop } from './project.mjs';
import { runUnitTests } from './unit-tests.mjs';

await main(async () => {
  install();
  await prepareDesktop();
  buildCommandLine();
  await runUnitTests({ withSlow: false, filters: process.argv.slice(2) });
});
