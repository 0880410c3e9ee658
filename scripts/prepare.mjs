import fs from 'node:fs';
import { build, installAndBuild } from './project.mjs';
import { runScript } from '../src/launcher/run.mjs';

await runScript(() => {
  if (fs.existsSync('node_modules/electron-vite')) return build();

  // During a global install from a git URL, npm passes its global settings to the clone, which then gets no build
  // tools. Those settings are removed below. Without --install-links, npm would also link to the clone and then delete
  // it.
  if (process.cwd().includes('git-clone') && !process.env.npm_config_install_links) {
    throw new Error('To install Primetime globally from a git URL, add --install-links.');
  }
  for (const name of ['global', 'location', 'prefix'])
    Reflect.deleteProperty(process.env, `npm_config_${name}`);
  return installAndBuild();
});
