import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** The download itself failed. A failure to save or unpack the file is an ordinary `Error`. */
export class DownloadFailed extends Error {}

const CONNECTION_HINT = 'Check the connection. Behind a proxy, set HTTPS_PROXY or npm’s https-proxy.';

/**
 * Finds the innermost cause of an error. The message of `fetch` is only "fetch failed".
 * @param {unknown} error
 * @returns {string}
 */
function rootCause(error) {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCause(error.cause) : error.message;
}

/**
 * Reports progress on one line that updates in a terminal. In a log, it writes a new line for every 10%.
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

/** Copies npm's proxy settings into the standard variables, because people often configure a proxy only for npm. */
function adoptNpmProxy() {
  const { env } = process;
  const proxy = env.npm_config_https_proxy || env.npm_config_proxy;
  if (!proxy) return;
  env.HTTPS_PROXY ||= proxy;
  env.HTTP_PROXY ||= proxy;
  env.NO_PROXY ||= env.npm_config_noproxy ?? '';
}

/**
 * Downloads Electron into its cache. Electron's own installer would show no progress, and would not say why it failed.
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
    // An error with `syscall` comes from the file system. Network errors have it only on their inner causes.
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
    // Check that the folder can be written before starting a long download.
    fs.mkdirSync(dist, { recursive: true });
    fs.rmdirSync(fs.mkdtempSync(path.join(dist, 'probe-')));
  } catch (error) {
    throw new Error(`Electron cannot be installed, because ${dist} cannot be written: ${rootCause(error)}`, {
      cause: error,
    });
  }
  await download(home);
  // The installer needs the proxy too. It downloads again if it wants another processor's build, as it does under
  // Rosetta.
  const env = { ...process.env, ELECTRON_GET_USE_PROXY: 'true' };
  const { status, stderr, error } = spawnSync(process.execPath, [path.join(home, 'install.js')], { env });
  if (status === 0) return;
  const [cause] = String(error ?? stderr).split(/\r?\n\s+at /);
  throw new Error(`Electron could not be unpacked into ${dist}: ${cause}`);
}
