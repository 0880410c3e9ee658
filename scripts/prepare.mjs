import fs from 'node:fs';
import { build, installAndBuild } from './project.mjs';
import { runScript } from '../src/launcher/run.mjs';

await runScript(() => {
  if (fs.existsSync('node_modules/electron-vite')) return build();

  // A global install passes its settings down to a git clone, which is then left without its build tools.
  // Without this flag npm goes on to link to the clone, and then deletes it.
  if (process.cwd().includes('git-clone') && !process.env.npm_config_install_links) {
    throw new Error('To install Primetime globally from a git URL, add --install-links.');
  }
  for (const name of ['global', 'location', 'prefix'])
    Reflect.deleteProperty(process.env, `npm_config_${name}`);
  return installAndBuild();
});
