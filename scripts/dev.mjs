import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { hasDisplay, sandboxFlags } from '../src/launcher/linux.mjs';
import { runScript } from '../src/launcher/run.mjs';
import { install, installAndBuild, prepareElectron } from './project.mjs';

await runScript(async () => {
  if (!hasDisplay) throw new Error('There is no display here, so the desktop app cannot open.');
  // The dev server serves the pages, but the licences, the worksheets' Chinese fonts, the phones' page and the Quiz
  // come from a build.
  if (['out/renderer', 'out/phone', 'out/quiz'].every((folder) => fs.existsSync(folder))) install();
  else installAndBuild();
  await prepareElectron();
  // Some editors set this variable in their terminals, and it would turn Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  // electron-vite runs in this process, so that it gets the arguments and the signals.
  process.argv.splice(2, 0, 'dev', ...(sandboxFlags.length > 0 ? ['--noSandbox'] : []));
  await import(pathToFileURL('node_modules/electron-vite/bin/electron-vite.js').href);
});
