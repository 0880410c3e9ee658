// Writes the licence of every package that a build takes anything from. Vite's own `build.license` looks only at
// modules, so it misses a font that a style sheet brings in. It also writes a separate file for each bundle.
import fs from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(80);

/**
 * Extra notices, for what a package contains that its licence file does not mention.
 * @type {Record<string, string>}
 */
const ADDITIONS = {
  electron: `Electron contains Chromium and Node.js. Their licences are in LICENSES.chromium.html,
which is beside the program, or in Contents/Resources on a Mac.`,
};

/**
 * @param {string} folder a package's folder
 * @returns {string}
 */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => fs.readFileSync(path.join(folder, file), 'utf8').trim();
  /** @type {{ name: string, version: string }} */
  const { name, version } = JSON.parse(read('package.json'));
  const texts = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `${[`${RULE}\n${name} ${version}\n${RULE}`, ...texts, ADDITIONS[name]].filter(Boolean).join('\n\n')}\n`;
}

/**
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @param {string} root the folder that assets' paths start from
 * @returns {string[]} the folders of the packages that its modules and assets come from
 */
const packagesIn = (bundle, root) =>
  Object.values(bundle)
    .flatMap((output) => (output.type === 'chunk' ? output.moduleIds : output.originalFileNames))
    // A name that starts with a null character is a plug-in's virtual module, and not a file.
    .filter((file) => !file.startsWith('\0'))
    .flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? [])
    .map((folder) => path.resolve(root, folder));

/**
 * Two plug-ins that share a list of packages. `collect` adds a bundle's packages to it. `write` does too, and then
 * puts `licences.txt` in its bundle, with the project's own licence first.
 * @param {string[]} [unbundled] the folders of packages that ship beside the bundles
 * @returns {{ collect: import('vite').Plugin, write: import('vite').Plugin }}
 */
export function licenceNotices(unbundled = []) {
  const folders = [...unbundled];
  return {
    collect: {
      name: 'collect-licences',
      generateBundle(_options, bundle) {
        folders.push(...packagesIn(bundle, this.environment.config.root));
      },
    },
    write: {
      name: 'write-licences',
      generateBundle(_options, bundle) {
        const all = new Set([...folders, ...packagesIn(bundle, this.environment.config.root)]);
        const notices = new Set([...all].map(noticeOf).sort());
        const source = [noticeOf('.'), ...notices].join('\n');
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    },
  };
}
