import { runWithDisplay, SPEECH_PACKAGES, VIRTUAL_DISPLAY } from '../src/launcher/linux.mjs';
import { installAndBuild, prepareTests } from './project.mjs';
import { runScript, run } from '../src/launcher/run.mjs';

await runScript(async () => {
  installAndBuild();
  await prepareTests([...VIRTUAL_DISPLAY, ...SPEECH_PACKAGES]);
  const args = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
  // The tests and the pictures start their own small displays. The benchmarks and the fixture need a large one.
  if (args.includes('--config') && !args.includes('pictures')) runWithDisplay(args);
  else run(process.execPath, args);
});
