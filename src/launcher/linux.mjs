import fs from 'node:fs';
import path from 'node:path';
import { run, succeeds } from './run.mjs';

const isLinux = process.platform === 'linux';
const isRoot = process.getuid?.() === 0;

export const hasDisplay = !isLinux || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Chromium refuses to start its sandbox as root. */
export const sandboxFlags = isLinux && isRoot ? ['--no-sandbox'] : [];

export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
/** The speech server and its voices, which Read aloud and its test need. */
export const SPEECH_PACKAGES = ['speech-dispatcher', 'speech-dispatcher-espeak-ng'];
export const VIRTUAL_DISPLAY = hasDisplay ? [] : ['xvfb', 'xauth'];

/**
 * Makes sure that Debian packages are installed. As root, it installs the missing ones. Otherwise it throws an error
 * that gives the command to run. It does nothing on systems that have no dpkg.
 * @param {string[]} packages
 * @returns {void}
 */
export function ensurePackages(packages) {
  if (!isLinux || !succeeds('dpkg-query', ['--version'])) return;
  const listing = run('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package}\n'], { stdio: 'pipe' });
  const installed = new Set(listing.split('\n'));
  // Newer releases add t64 to the names of some libraries.
  const missing = packages.filter(
    (name) => !installed.has(`installed ${name}`) && !installed.has(`installed ${name}t64`),
  );
  if (missing.length === 0) return;

  if (isRoot) run('apt-get', ['update', '-qq']);
  const names = missing.map((name) => (succeeds('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name));
  if (!isRoot) {
    throw new Error(
      `Some system packages are missing. Run:\n  sudo apt-get update && sudo apt-get install -y ${names.join(' ')}`,
    );
  }
  run('apt-get', ['install', '-y', '-qq', ...names], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/**
 * Throws if Chromium's sandbox cannot start. Where user namespaces are restricted, as on Ubuntu 24.04, the sandbox
 * needs its helper program to be setuid root.
 * @param {string} executable
 * @returns {void}
 */
export function checkSandbox(executable) {
  const helper = path.join(path.dirname(executable), 'chrome-sandbox');
  const restriction = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
  if (isRoot || !fs.existsSync(restriction) || fs.readFileSync(restriction, 'utf8').trim() !== '1') return;
  const { uid, mode } = fs.statSync(helper);
  if (uid === 0 && mode & 0o4000) return;
  throw new Error(
    `Electron's sandbox needs its helper to belong to root here. Run:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}

/**
 * Runs a Node script that opens windows, under Xvfb where there is no display.
 * @param {string[]} args
 * @returns {void}
 */
export function runWithDisplay(args) {
  if (hasDisplay) run(process.execPath, args);
  else run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', process.execPath, ...args]);
}
