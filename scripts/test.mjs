import { runWithDisplay, VIRTUAL_DISPLAY } from './setup/linux.mjs';
import { installAndBuild, prepareDesktop } from './setup/project.mjs';
import { main, npm, run } from './setup/run.mjs';

await main(() => {
  installAndBuild();
  prepareDesktop(VIRTUAL_DISPLAY);
  npm(['run', 'lint']);
  npm(['run', 'typecheck']);
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']);
  runWithDisplay(['node_modules/@playwright/test/cli.js', 'test']);
});
