import fs from 'node:fs';
import { installAndBuild } from './setup/project.mjs';
import { main, npm } from './setup/run.mjs';

await main(() => {
  if (fs.existsSync('node_modules/electron-vite')) return void npm(['run', '--silent', 'build']);
  // `npm install --global` of a git URL passes its settings down, and so leaves the clone without its build tools.
  for (const name of ['global', 'location', 'prefix']) Reflect.deleteProperty(process.env, `npm_config_${name}`);
  return installAndBuild();
});
