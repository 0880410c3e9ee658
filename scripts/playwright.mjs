import { runWithDisplay, VIRTUAL_DISPLAY } from '../src/launcher/linux.mjs';
import { installAndBuild, prepareDesktop } from './project.mjs';
import { main } from '../src/launcher/run.mjs';

await main(async () => {
  installAndBuild();
  await prepareDesktop(VIRTUAL_DISPLAY);
  runWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)]);
});
