import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { ensureElectron } from './electron.mjs';
import { checkSandbox, ELECTRON_LIBRARIES, ensurePackages } from './linux.mjs';
import { npm } from './run.mjs';

const STAMP = 'node_modules/.primetime-lock-hash';

/** @returns {void} */
export function installAndBuild() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    throw new Error(`Primetime needs Node 20.19+ or 22.12+, and this is ${process.version}.`);
  }
  const lockHash = createHash('sha256').update(fs.readFileSync('package-lock.json')).digest('hex');
  if (!fs.existsSync(STAMP) || fs.readFileSync(STAMP, 'utf8') !== lockHash) {
    npm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']);
    fs.writeFileSync(STAMP, lockHash);
  }
  npm(['run', '--silent', 'build']);
}

/**
 * @param {string[]} [packages] Debian packages needed besides Electron's libraries
 * @returns {string} Electron's executable
 */
export function prepareDesktop(packages = []) {
  const executable = ensureElectron();
  ensurePackages([...ELECTRON_LIBRARIES, ...packages]);
  checkSandbox(executable);
  return executable;
}
