// How electron-builder packages the app. `npm run package` uses this with the other files in this folder: fuses.mjs
// locks down the binary, and debian.mjs makes the .deb. The two Vite plug-ins here decide what the bundles contain.
import fs from 'node:fs';
import path from 'node:path';
import { electronVersions } from '../../src/launcher/electron.mjs';
import { setFuses } from './fuses.mjs';

const RUNTIME = 'node_modules/electron/dist';

/** @type {Record<string, string>} */
const EXECUTABLES = { darwin: 'Primetime.app', win32: 'Primetime.exe' };

/**
 * @param {import('electron-builder').AfterPackContext} context
 * @returns {Promise<void>}
 */
export async function afterPack({ appOutDir, electronPlatformName, packager }) {
  // electron-builder removes Electron's sample app only from an Electron that it has downloaded itself.
  fs.rmSync(path.join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  // The fuses come last, because setting them also signs a Mac's bundle.
  await setFuses(path.join(appOutDir, EXECUTABLES[electronPlatformName] ?? 'primetime'));
}

/**
 * The Electron that is already installed is packaged. So nothing is downloaded twice, and the tested version ships.
 * @returns {import('electron-builder').Configuration}
 */
export const builderConfig = () => ({
  appId: 'app.primetime.desktop',
  electronDist: RUNTIME,
  electronVersion: electronVersions().installed,
  electronLanguages: ['en-US', 'en', 'es', 'es-419', 'es_419', 'zh-CN', 'zh_CN', 'zh-TW', 'zh_TW'],
  npmRebuild: false,
  directories: { buildResources: 'resources' },
  files: ['out/{main,preload,renderer,phone,quiz}/**', 'resources/icon.png', 'LICENSE', '!node_modules'],
  afterPack,
  publish: null,
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  linux: { target: 'dir', executableName: 'primetime', category: 'Game', extraFiles: ['LICENSE'] },
  win: { target: ['nsis', 'zip'] },
  // The installer uses the user's own folder, so it never asks for an administrator.
  nsis: { oneClick: true, perMachine: false, packElevateHelper: false },
  mac: {
    target: 'dmg',
    category: 'public.app-category.educational-games',
    identity: null,
    // macOS 13 (Ventura) is the oldest version that Electron runs on.
    minimumSystemVersion: '13.0',
    // macOS 15 shows this sentence when it asks whether the app may use the local network.
    extendInfo: {
      NSLocalNetworkUsageDescription: 'Primetime lets phones on your network join a show that you host.',
    },
    // Electron keeps its licences beside its bundle, and only the bundle is copied.
    extraResources: [
      { from: `${RUNTIME}/LICENSE`, to: 'LICENSE.electron.txt' },
      { from: `${RUNTIME}/LICENSES.chromium.html`, to: 'LICENSES.chromium.html' },
    ],
  },
});
