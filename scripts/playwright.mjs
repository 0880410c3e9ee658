import { runWithDisplay, SPEECH_PACKAGES, VIRTUAL_DISPLAY } from '../src/launcher/linux.mjs';
import { installAndBuild, prepareTests } from './project.mjs';
import { runScript, run } from '../src/launcher/run.mjs';

await runScript(async () => {
  installAndBuild();
  await prepareTests([...VIRTUAL_DISPLAY, ...SPEECH_PACKAGES]);
  const args = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
  // The tests start their own small displays. The benchmarks and the pictures have their own configs, and need a large one.
  if (args.includes('--config')) runWithDisplay(args);
  else run(process.execPath, args);
});
