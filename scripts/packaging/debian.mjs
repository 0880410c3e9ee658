import { createRequire } from 'node:module';
import path from 'node:path';
import { SPEECH_PACKAGES } from '../../src/launcher/linux.mjs';
import { installDependencies } from '../project.mjs';

const TOOLS = path.resolve('scripts/packaging/debian-tools');

/**
 * Builds the .deb with electron-installer-debian, which needs only fakeroot. electron-builder's own deb target would
 * download further programs.
 * @returns {Promise<string[]>} the packages made
 */
export async function buildDeb() {
  installDependencies(TOOLS);
  /** @type {(options: Record<string, unknown>) => Promise<{ packagePaths: string[] }>} */
  const createInstaller = createRequire(path.join(TOOLS, 'package.json'))('electron-installer-debian');
  const isArm = process.arch === 'arm64';
  const { packagePaths } = await createInstaller({
    src: `dist/linux${isArm ? '-arm64' : ''}-unpacked`,
    dest: 'dist',
    arch: isArm ? 'arm64' : 'amd64',
    compression: 'gzip',
    section: 'games',
    genericName: 'Game shows',
    description: 'Two television game shows, played offline',
    desktopTemplate: path.resolve('scripts/packaging/primetime.desktop.ejs'),
    categories: ['Game', 'KidsGame'],
    icon: { '512x512': 'resources/icon.png', scalable: 'src/renderer/art/icon.svg' },
    // Electron needs ALSA, which the installer would only recommend. libglib2.0-bin satisfies one of the installer's
    // lists of alternatives, whose first choice would install much of KDE.
    depends: ['libasound2t64 | libasound2', 'libglib2.0-bin'],
    // Read aloud needs these. The rest of the app works without them.
    recommends: SPEECH_PACKAGES,
  });
  return packagePaths;
}
