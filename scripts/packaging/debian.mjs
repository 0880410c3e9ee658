import { createRequire } from 'node:module';
import path from 'node:path';
import { installDependencies } from '../project.mjs';

const TOOLS = path.resolve('scripts/packaging/debian-tools');

/**
 * electron-builder's own deb target downloads its tools; this needs only fakeroot.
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
    // Electron links against ALSA, which the installer would only recommend. GLib's tools settle one of the
    // installer's own either-or dependencies, whose first choice would bring in much of KDE.
    depends: ['libasound2t64 | libasound2', 'libglib2.0-bin'],
  });
  return packagePaths;
}
