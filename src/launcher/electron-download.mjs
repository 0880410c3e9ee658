import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** The file never arrived, as opposed to arriving and finding nowhere to go. */
export class DownloadFailed extends Error {}

const CONNECTION_HINT = 'Check the connection. Behind a proxy, set HTTPS_PROXY or npm’s https-proxy.';

/**
 * `fetch` says only "fetch failed", and keeps the reason in its causes.
 * @param {unknown} error
 * @returns {string}
 */
function rootCause(error) {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCause(error.cause) : error.message;
}

/**
 * A terminal gets one line that counts up, and a log a line for each tenth.
 * @returns {(progress: { percent: number }) => void}
 */
function progressReporter() {
  const { isTTY } = process.stderr;
  const step = isTTY ? 1 : 10;
  let shown = 0;
  return (progress) => {
    const percent = Math.floor((progress.percent * 100) / step) * step;
    if (percent === shown) return;
    shown = percent;
    process.stderr.write(`  ${percent}%${isTTY && percent < 100 ? '\r' : '\n'}`);
  };
}

/** Someone whose npm works behind a proxy has often told only npm about it. */
function adoptNpmProxy() {
  const { env } = process;
  const proxy = env.npm_config_https_proxy || env.npm_config_proxy;
  if (!proxy) return;
  env.HTTPS_PROXY ||= proxy;
  env.HTTP_PROXY ||= proxy;
  env.NO_PROXY ||= env.npm_config_noproxy ?? '';
}

/**
 * Fills Electron's download cache. Its own installer would do so in silence, and would not say why it failed.
 * @param {string} home the `electron` package's folder
 * @returns {Promise<void>}
 */
async function download(home) {
  const fromElectron = createRequire(path.join(home, 'package.json'));
  /** @type {typeof import('@electron/get')} */
  const { downloadArtifact, initializeProxy } = fromElectron('@electron/get');
  const { version } = fromElectron('./package.json');
  adoptNpmProxy();
  initializeProxy();
  console.error(`Downloading Electron ${version}…`);
  try {
    await downloadArtifact({
      version,
      artifactName: 'electron',
      platform: process.platform,
      arch: process.arch,
      checksums: fromElectron('./checksums.json'),
      cacheRoot: process.env.electron_config_cache,
      downloadOptions: { quiet: true, getProgressCallback: progressReporter() },
    });
  } catch (error) {
    // Only the file system's errors name a system call at the top: those of `fetch` are wrapped.
    if (error instanceof Error && 'syscall' in error) {
      throw new Error(`Electron's download could not be saved: ${error.message}`, { cause: error });
    }
    throw new DownloadFailed(`Electron could not be downloaded: ${rootCause(error)}\n${CONNECTION_HINT}`);
  }
}

/**
 * Installs the binary that the `electron` package asks for, or throws the real cause.
 * @param {string} home the `electron` package's folder
 * @returns {Promise<void>}
 */
export async function installOfficial(home) {
  const dist = path.join(home, 'dist');
  try {
    // Found out before a long download.
    fs.mkdirSync(dist, { recursive: true });
    fs.rmdirSync(fs.mkdtempSync(path.join(dist, 'probe-')));
  } catch (error) {
    throw new Error(`Electron cannot be installed, because ${dist} cannot be written: ${rootCause(error)}`, {
      cause: error,
    });
  }
  await download(home);
  // It fetches again if it wants another processor's build, as it does under Rosetta.
  const env = { ...process.env, ELECTRON_GET_USE_PROXY: 'true' };
  const { status, stderr, error } = spawnSync(process.execPath, [path.join(home, 'install.js')], { env });
  if (status === 0) return;
  const [cause] = String(error ?? stderr).split(/\r?\n\s+at /);
  throw new Error(`Electron could not be unpacked into ${dist}: ${cause}`);
}
