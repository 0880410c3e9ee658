import { runWithDisplay, VIRTUAL_DISPLAY } from '../src/launcher/linux.mjs';
import { installAndBuild, prepareDesktop } from './project.mjs';
import { main, npm } from '../src/launcher/run.mjs';
import { runUnitTests } from './unit-tests.mjs';

/** As small as a hosted Windows runner's, so that no test comes to depend on a large screen. */
const SCREEN = '1024x768';

/** @type {(...flags: string[]) => void} */
const runPlaywright = (...flags) =>
  runWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...flags], SCREEN);

await main(async () => {
  installAndBuild();
  await prepareDesktop(VIRTUAL_DISPLAY);
  npm(['run', 'lint']);
  npm(['run', 'typecheck']);
  await runUnitTests({ withSlow: true });
  runPlaywright('--project=app');
  // The tours need neither the system's focus nor its clipboard, and mostly wait for frames.
  runPlaywright('--project=tours', '--workers=2', '--output=test-results/tours');
});
