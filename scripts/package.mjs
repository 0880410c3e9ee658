import { electronVersions } from '../src/launcher/electron.mjs';
import { installAndBuild, prepareElectron } from './project.mjs';
import { runScript } from '../src/launcher/run.mjs';

await runScript(async () => {
  const isLinux = process.platform === 'linux';
  const onlyFolder = process.argv.includes('--dir');
  if (!process.argv.includes('--prebuilt')) installAndBuild();
  await prepareElectron(isLinux && !onlyFolder ? ['fakeroot'] : []);
  // These modules are imported late, because a fresh clone has no libraries until the install above.
  const { build } = await import('electron-builder');
  const { builderConfig } = await import('./packaging/builder-config.mjs');
  const made = await build({ config: builderConfig(), dir: onlyFolder, publish: 'never' });
  if (isLinux && !onlyFolder) made.push(...(await (await import('./packaging/debian.mjs')).buildDeb()));
  for (const file of made) console.log(`Made ${file}`);
  const { installed, wanted } = electronVersions();
  if (installed !== wanted) {
    console.warn(`Warning: this holds the stand-in Electron ${installed}, not ${wanted}. Do not release it.`);
  }
});
