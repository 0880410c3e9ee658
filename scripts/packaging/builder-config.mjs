import fs from 'node:fs';
import path from 'node:path';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';

const RUNTIME = 'node_modules/electron/dist';

/**
 * electron-builder's own fuse option does not know every fuse, and cannot insist that all are set.
 * @param {import('electron-builder').AfterPackContext} context
 * @returns {Promise<void>}
 */
async function setFuses({ appOutDir, electronPlatformName: platform }) {
  const executable = { darwin: 'Primetime.app', win32: 'Primetime.exe' }[platform] ?? 'primetime';
  await flipFuses(path.join(appOutDir, executable), {
    version: FuseVersion.V1,
    strictlyRequireAllFuses: true,
    resetAdHocDarwinSignature: platform === 'darwin',
    [FuseV1Options.RunAsNode]: false,
    // There are no cookies, and encrypting them would ask for the keychain at launch.
    [FuseV1Options.EnableCookieEncryption]: false,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
    [FuseV1Options.EnableNodeCliInspectArguments]: false,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: true,
    [FuseV1Options.OnlyLoadAppFromAsar]: true,
    [FuseV1Options.LoadBrowserProcessSpecificV8Snapshot]: false,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
    [FuseV1Options.WasmTrapHandlers]: true,
  });
}

/**
 * Packages the Electron that set-up installed, so that nothing is downloaded twice and the tests' runtime ships.
 * @returns {import('electron-builder').Configuration}
 */
export const builderConfig = () => ({
  appId: 'app.primetime.desktop',
  electronDist: RUNTIME,
  electronVersion: fs.readFileSync(path.join(RUNTIME, 'version'), 'utf8').trim().replace(/^v/, ''),
  electronLanguages: ['en-US', 'en'],
  npmRebuild: false,
  directories: { buildResources: 'resources' },
  files: ['out/{main,preload,renderer}/**', 'resources/icon.png', 'LICENSE', '!node_modules'],
  afterPack: setFuses,
  publish: null,
  linux: { target: 'dir', executableName: 'primetime', category: 'Game', extraFiles: ['LICENSE'] },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.educational-games', identity: null },
});
