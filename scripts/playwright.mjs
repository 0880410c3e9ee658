import { runWithDisplay, VIRTUAL_DISPLAY } from './setup/linux.mjs';
import { installAndBuild, prepareDesktop } from './setup/project.mjs';
import { main } from './setup/run.mjs';

await main(async () => {
  installAndBuild();
  await prepareDesktop(VIRTUAL_DISPLAY);
  runWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)]);
});
