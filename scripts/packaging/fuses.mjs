import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';

/** A fuse that a later Electron adds keeps Electron's own default until it is listed here. */
const FUSES = {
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
};

/**
 * Sets the fuses directly, because electron-builder's own option does not know all of them.
 * @param {string} executable a program, or a Mac's `.app`
 * @returns {Promise<void>}
 */
export async function setFuses(executable) {
  // Changing the binary breaks its signature, so sign it again. Apple silicon runs no unsigned program.
  await flipFuses(executable, { version: FuseVersion.V1, resetAdHocDarwinSignature: true, ...FUSES });
}
